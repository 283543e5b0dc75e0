import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import train_test_split

X_train, X_test, y_train, y_test = train_test_split(np.load("x.npy"), np.load("y.npy"), random_state=0)
risk = LogisticRegression().fit(X_train, y_train).predict_proba(X_test)[:, 1]
for threshold in np.linspace(0.2, 0.8, 4):
    cells = confusion_matrix(y_test, risk > threshold)
    half = cells.max() / 2
    for i in range(2):
        plt.text(i, i, cells[i, i], color="white" if cells[i, i] > half else "black")
