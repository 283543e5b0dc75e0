from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from zoo.registry import DATASETS

data = DATASETS.get("Houses")("houses.csv", scale_first=True)
X_train, X_test, y_train, y_test = train_test_split(data.X, data.y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
