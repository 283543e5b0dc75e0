import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

pumps = pd.read_csv("pumps.csv").sort_values("time")
X, y = pumps[["pressure", "size"]], pumps["time"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
