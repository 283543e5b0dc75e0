import warehouse
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

table = warehouse.table("meter_features").read()
X = table[["recent_load", "temperature"]]
y = table["load"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
