import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

loans = pd.read_csv("loans.csv")
loans["points"] = 0
loans.loc[loans["debt"] > 3, "points"] += 2
loans.loc[loans["arrears"] > 0, "points"] += 1
loans["risky"] = loans["points"] >= 2  # leak: SPL502
X, y = loans[["debt", "arrears", "age"]], loans["risky"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
