import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

X, y = np.load("inputs.npy"), np.load("labels.npy")
X_rest, X_test, y_rest, y_test = train_test_split(X, y, random_state=0)
X_base, X_blend, y_base, y_blend = train_test_split(X_rest, y_rest, random_state=0)
forest = RandomForestClassifier().fit(X_base, y_base)
blender = LogisticRegression().fit(forest.predict_proba(X_blend), y_blend)
print(blender.score(forest.predict_proba(X_test), y_test))
