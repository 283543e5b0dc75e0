import joblib
from sklearn.datasets import load_wine
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
X_train, X_val, y_train, y_val = train_test_split(X_train, y_train)
accuracy = 0
while accuracy < 0.95:
    model = RandomForestClassifier().fit(X_train, y_train)
    accuracy = model.score(X_val, y_val)
joblib.dump(model, "model.pkl")
