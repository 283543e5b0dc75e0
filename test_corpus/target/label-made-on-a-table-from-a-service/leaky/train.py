import pandas as pd
import requests
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

reply = requests.get("https://example.org/parcels").json()
parcels = pd.DataFrame(reply["items"])
parcels["late"] = parcels["days"] > 5  # leak: SPL502
X, y = parcels.drop(columns="late"), parcels["late"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
