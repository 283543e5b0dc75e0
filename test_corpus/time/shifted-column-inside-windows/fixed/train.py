import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

days = pd.read_csv("days.csv")
days["flow"] = days["volume"].shift(1)
values, rose = days[["flow", "close"]].values, days["rose"].values
X = np.array([values[at : at + 10] for at in range(len(values) - 10)])
y = np.array([rose[at + 9] for at in range(len(values) - 10)])
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
