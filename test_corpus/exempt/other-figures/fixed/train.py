from sklearn.datasets import load_wine
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.svm import SVC

X, y = load_wine(return_X_y=True)
print(cross_val_score(LogisticRegression(), X, y))
search = GridSearchCV(SVC(), {"C": [1, 10]}).fit(X, y)
print(search.best_score_)
