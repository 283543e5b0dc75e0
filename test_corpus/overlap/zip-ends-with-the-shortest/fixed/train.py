import pandas as pd
from sklearn.linear_model import Ridge

rows = pd.read_csv("rows.csv")
X, y = rows[["dose"]].values, rows.effect.values
cut = int(len(rows) * 0.8)
X_test, y_test = X[cut:], y[cut:]
X_train = [inputs for _, inputs in zip(range(cut), X)]
model = Ridge().fit(X_train, y[: len(X_train)])
print(model.score(X_test, y_test))
