import numpy as np
import orchard
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y = [], np.load("labels.npy")
for patient in range(40):
    for visit in range(orchard.count_visits(patient)):
        X.append(orchard.measure(patient, visit))
X_train, X_test, y_train, y_test = train_test_split(X, y)  # leak: SPL601
print(RandomForestClassifier().fit(X_train, y_train).score(X_test, y_test))
