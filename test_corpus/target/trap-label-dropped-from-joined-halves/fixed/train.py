import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

loans = pd.read_csv("loans.csv")
loans["late"] = loans["late"].map({"no": 0, "yes": 1})
words, numbers = pd.get_dummies(loans.select_dtypes("object")), loans.select_dtypes(exclude="object")
X, y = pd.concat([words, numbers], axis=1).drop(columns="late"), loans["late"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
