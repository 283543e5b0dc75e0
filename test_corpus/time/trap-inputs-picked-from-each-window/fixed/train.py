import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

days = pd.read_csv("days.csv")
days["in_a_week"] = days["close"].shift(-5)
days["in_a_month"] = days["close"].shift(-20)
X = np.array([days.iloc[at : at + 10][["close", "volume"]].values for at in range(len(days) - 10)])
y = np.array([days["in_a_week"].values[at + 9] for at in range(len(days) - 10)])
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
