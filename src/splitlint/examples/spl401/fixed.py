from sklearn.datasets import make_classification
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.tree import DecisionTreeClassifier

X, y = make_classification(n_samples=200, n_informative=8, flip_y=0.1, random_state=0)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

scores = {}
for depth in range(2, 15):
    tree = DecisionTreeClassifier(max_depth=depth, max_features=4, random_state=0)
    scores[depth] = cross_val_score(tree, X_train, y_train).mean()

depth = max(scores, key=scores.get)
best = DecisionTreeClassifier(max_depth=depth, max_features=4, random_state=0).fit(X_train, y_train)
print(f"accuracy: {best.score(X_test, y_test):.3f}")
