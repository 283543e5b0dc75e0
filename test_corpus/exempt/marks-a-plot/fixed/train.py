import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_wine
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve
from sklearn.model_selection import train_test_split

X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = LogisticRegression().fit(X_train, y_train)
precision, recall, cutoffs = precision_recall_curve(y_test, model.decision_function(X_test))
corner = np.argmax(precision * recall)
plt.plot(recall, precision)
plt.scatter(recall[corner], precision[corner])
