import pandas as pd
from sklearn.calibration import CalibratedClassifierCV
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

X = pd.read_csv("rows.csv")
y = X.pop("label")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
X_train, X_val, y_train, y_val = train_test_split(X_train, y_train, random_state=0)
model = LogisticRegression().fit(X_train, y_train)
calibrated = CalibratedClassifierCV(model, cv="prefit").fit(X_val, y_val)
print(calibrated.score(X_val, y_val), calibrated.score(X_test, y_test))
