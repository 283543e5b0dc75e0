import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

ACTIVITIES = {"1": 0, "4": 1, "7": 2}

readings, activities = [], []
for line in open("wrist.csv"):
    fields = line.strip().split(",")
    readings.append([float(field) / 100 for field in fields[1:]])
    activities.append(ACTIVITIES[fields[0]])
X_train, X_test, y_train, y_test = train_test_split(np.array(readings), np.array(activities), random_state=0)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
