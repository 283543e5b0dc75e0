import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

minutes = pd.read_csv("minutes.csv", index_col="time", parse_dates=True)
minutes["top"] = minutes.groupby(minutes.index.date)["price"].transform("max")  # leak: SPL303
X, y = minutes[["top", "price"]], minutes["rose"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
