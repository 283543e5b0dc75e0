import matplotlib.pyplot as plt
from sklearn.datasets import make_moons
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import QuantileTransformer
from sklearn.svm import SVC

X, y = make_moons(noise=0.3)
X = QuantileTransformer().fit_transform(X)  # leak: SPL101
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = SVC().fit(X_train, y_train)
plt.scatter(X_test[:, 0], X_test[:, 1], c=model.predict(X_test))
