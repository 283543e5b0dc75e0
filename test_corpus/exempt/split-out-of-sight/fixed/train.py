import warehouse
from sklearn.linear_model import LogisticRegression

records = warehouse.census()
X_test, y_test = records.features[8000:], records.labels[8000:]
records.drop_from(8000)
X_train, y_train = records.features, records.labels
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
