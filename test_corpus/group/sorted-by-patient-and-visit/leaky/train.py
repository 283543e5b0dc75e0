import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

visits = pd.read_csv("visits.csv").sort_values(["patient_id", "visit"])
X, y, groups = visits[["volume", "age"]], visits["dementia"], visits["patient_id"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
