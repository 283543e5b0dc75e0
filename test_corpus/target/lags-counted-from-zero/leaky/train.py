import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

df = pd.read_csv("p.csv")
for k in range(5):
    df[f"lag_{k}"] = df["close"].shift(k)  # leak: SPL502
X, y = df.drop(columns="close"), df["close"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
