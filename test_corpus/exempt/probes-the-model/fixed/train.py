import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

plots = pd.read_csv("plots.csv")
X, y = plots[["rain", "sun"]], plots["crop"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
blanked = X_test.copy()
blanked["rain"] = X_test["rain"].mean()
print(model.score(blanked, y_test))
