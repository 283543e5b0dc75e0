import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

loans = pd.read_csv("loans.csv")
loans["repaid"] = loans["repaid"].map({"no": 0, "yes": 1})
X, y = loans.select_dtypes("number"), loans["repaid"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)  # leak: SPL501
print(model.score(X_test, y_test))
