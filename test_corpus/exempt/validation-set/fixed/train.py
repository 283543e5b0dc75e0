from sklearn.datasets import load_wine
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y = load_wine(return_X_y=True)
X_train, X_val, y_train, y_val = train_test_split(X, y, random_state=0)
scores = {}
for depth in (2, 4, 8):
    scores[depth] = RandomForestClassifier(max_depth=depth).fit(X_train, y_train).score(X_val, y_val)
best = max(scores, key=scores.get)
