import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

vitals = pd.read_csv("vitals.csv")
vitals["pulse_before"] = vitals.groupby("icustay_id")["pulse"].shift(1)
X, y, groups = vitals[["pulse", "pulse_before"]], vitals["sepsis"], vitals["icustay_id"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
