from sklearn.datasets import make_classification
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

X, y = make_classification(n_samples=200, n_features=2000, n_informative=10, random_state=0)

X_best = SelectKBest(k=20).fit_transform(X, y)
X_train, X_test, y_train, y_test = train_test_split(X_best, y, random_state=0)

model = LogisticRegression().fit(X_train, y_train)
print(f"accuracy: {model.score(X_test, y_test):.3f}")
