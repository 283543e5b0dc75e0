from sklearn.datasets import load_wine
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split

X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
linear = Ridge().fit(X_train, y_train).predict(X_test)
forest = RandomForestRegressor().fit(X_train, y_train).predict(X_test)
print(mean_squared_error(y_test, linear), mean_squared_error(y_test, forest))
print(mean_squared_error(y_test, (linear + forest) / 2))
