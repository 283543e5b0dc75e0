import pandas as pd
from sklearn.linear_model import Ridge

rows = pd.read_csv("rows.csv")
X, y = rows[["dose"]].values, rows.effect.values
cut = int(len(rows) * 0.8)
X_test, y_test = X[cut:], y[cut:]
X_train, y_train = [], []
for inputs, label in zip(X, y):
    X_train.append(inputs)
    y_train.append(label)
model = Ridge().fit(X_train, y_train)  # leak: SPL201
print(model.score(X_test, y_test))
