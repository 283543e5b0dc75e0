import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

floors = pd.read_csv("floors.csv")
floors["storey"] = floors["storey"] - floors["storey"].min()
X, y = floors[["storey", "area"]], floors["rent"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
