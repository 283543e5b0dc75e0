import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split
from tsfresh import extract_features

traces, y = np.load("traces.npy"), np.load("labels.npy")
parts = []
for subject in range(len(traces)):
    parts.append(pd.DataFrame({"id": subject, "force": traces[subject]}))
X = extract_features(pd.concat(parts), column_id="id")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(RandomForestClassifier().fit(X_train, y_train).score(X_test, y_test))
