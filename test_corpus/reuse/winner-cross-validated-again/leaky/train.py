from sklearn.datasets import load_wine
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.svm import SVC

X, y = load_wine(return_X_y=True)
search = GridSearchCV(SVC(), {"C": [1, 10]}).fit(X, y)
print(cross_val_score(search.best_estimator_, X, y))  # leak: SPL405
