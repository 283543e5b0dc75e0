import featurekit
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

visits = pd.read_csv("visits.csv")
print(visits.groupby("patient_id").size().max())
X, y = featurekit.encode(visits), np.load("ill.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
print(SVC().fit(X_train, y_train).score(X_test, y_test))
