import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

scaler = StandardScaler()


def prepared(rows):
    if not hasattr(scaler, "mean_"):
        scaler.fit(rows)
    return scaler.transform(rows)


X_train, X_test, y_train, y_test = train_test_split(np.load("x.npy"), np.load("y.npy"), random_state=0)
model = Ridge().fit(prepared(X_train), y_train)
print(model.score(prepared(X_test), y_test))
