from sklearn.datasets import make_classification
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

X, y = make_classification(n_samples=300, n_features=100, n_informative=10, random_state=0)

projection = LinearDiscriminantAnalysis()
X_projected = projection.fit_transform(X, y)

X_train, X_test, y_train, y_test = train_test_split(X_projected, y, random_state=0)

model = LogisticRegression().fit(X_train, y_train)
print(f"accuracy: {model.score(X_test, y_test):.3f}")
