import pandas as pd
import requests
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

days = pd.DataFrame(requests.get("https://example.org/days").json()["rows"])
days["level"] = days["close"].rolling(5).mean()
X, y = days.drop(columns="rose"), days["rose"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
