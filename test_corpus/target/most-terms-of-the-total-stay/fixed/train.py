import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

bills = pd.read_csv("bills.csv")
bills["total"] = bills["parts"] + bills["labour"] + bills["fees"]
X, y = bills[["make", "mileage", "age"]], bills["total"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
