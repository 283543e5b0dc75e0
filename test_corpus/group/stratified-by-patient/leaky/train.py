import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

table = pd.read_csv("readings.csv")
X, y, groups = table[["pulse", "pressure"]].values, table["ill"].values, table["patient_id"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=groups, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
