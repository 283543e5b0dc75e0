from sklearn.datasets import fetch_california_housing
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

housing = fetch_california_housing(as_frame=True)
X = housing.frame.drop(columns="MedHouseVal")
X_train, X_test, y_train, y_test = train_test_split(X, housing.target, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
