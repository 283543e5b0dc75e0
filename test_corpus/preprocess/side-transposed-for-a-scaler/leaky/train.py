import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC

X_train, X_test, y_train, y_test = train_test_split(np.load("spectra.npy"), np.load("kinds.npy"), random_state=0)
X_train = MinMaxScaler().fit_transform(X_train)
X_test = MinMaxScaler().fit_transform(X_test)  # leak: SPL104
print(SVC().fit(X_train, y_train).score(X_test, y_test))
