from sklearn.datasets import load_wine
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.svm import SVC

X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
search = GridSearchCV(SVC(), {"C": [1, 10]}).fit(X_train, y_train)
print(search.best_params_)
print(SVC(C=10).fit(X_train, y_train).score(X_test, y_test))
