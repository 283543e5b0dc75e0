import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import LabelEncoder


def band(index):
    if index <= 50:
        return "good"
    elif index <= 100:
        return "moderate"
    else:
        return "poor"


air = pd.read_csv("air.csv")
air["band"] = air["aqi"].apply(band)  # leak: SPL502
y = LabelEncoder().fit_transform(air["band"])
X = air[["pm10", "no2", "aqi"]].values
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
