import openml
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

X, y, _, _ = openml.datasets.get_dataset(531).get_data(target="MEDV")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
