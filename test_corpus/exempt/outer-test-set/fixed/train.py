from sklearn.datasets import load_wine
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
scaler = StandardScaler().fit(X_train)
X_fit, X_val, y_fit, y_val = train_test_split(scaler.transform(X_train), y_train)
model = LogisticRegression().fit(X_fit, y_fit)
print(model.score(X_val, y_val), model.score(scaler.transform(X_test), y_test))
