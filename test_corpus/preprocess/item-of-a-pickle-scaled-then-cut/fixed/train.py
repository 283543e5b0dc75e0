import pickle

from sklearn.linear_model import Ridge

with open("yields.pkl", "rb") as file:
    saved = pickle.load(file)
X, y = saved[0], saved[1]
cut = int(0.8 * len(X))
X = X - X[:cut].mean(axis=0)
X_train, X_test = X[:cut], X[cut:]
y_train, y_test = y[:cut], y[cut:]
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
