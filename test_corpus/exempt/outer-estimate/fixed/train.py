import joblib
from sklearn.datasets import load_wine
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.svm import SVC

X, y = load_wine(return_X_y=True)
X_a, X_b, y_a, y_b = train_test_split(X, y, random_state=0)
search = GridSearchCV(SVC(), {"C": [1, 10]}).fit(X_a, y_a)
print(search.best_score_)
joblib.dump((search, X_b, y_b), "stage.pkl")
