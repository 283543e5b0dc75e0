import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

X, y, pool = np.load("inputs.npy"), np.load("labels.npy"), np.load("pool.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
both = np.vstack([X_train, pool])
scaler = StandardScaler().fit(both)
teacher = LogisticRegression().fit(scaler.transform(X_train), y_train)
guessed = teacher.predict(scaler.transform(pool))
pupil = LogisticRegression().fit(scaler.transform(both), np.concatenate([y_train, guessed]))
print(pupil.score(scaler.transform(X_test), y_test))
