from sklearn.datasets import make_classification
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

X, y = make_classification(n_samples=200, n_informative=8, flip_y=0.1, random_state=0)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

scores = {}
for depth in range(2, 15):
    tree = DecisionTreeClassifier(max_depth=depth, max_features=4, random_state=0)
    scores[depth] = tree.fit(X_train, y_train).score(X_test, y_test)

print(f"accuracy: {max(scores.values()):.3f}")
