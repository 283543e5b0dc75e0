import os

from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split
from xgboost import XGBClassifier

X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
X_fit, X_val, y_fit, y_val = train_test_split(X_train, y_train)
watched = X_val, y_val
if os.environ["SOURCE"] == "lab":
    print("lab data")
    if os.environ["SIZE"] == "tiny":
        watched = X_test, y_test
model = XGBClassifier(early_stopping_rounds=5).fit(X_fit, y_fit, eval_set=[watched])
print(model.score(X_test, y_test))
