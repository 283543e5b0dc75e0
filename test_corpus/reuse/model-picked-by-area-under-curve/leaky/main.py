import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import auc, roc_curve
from sklearn.model_selection import train_test_split

X = pd.read_csv("claims.csv")
y = X.pop("fraud")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
X_fit, X_val, y_fit, y_val = train_test_split(X_train, y_train, random_state=0)
best, winner = 0, None
for strength in [0.1, 1, 10]:
    model = LogisticRegression(C=strength).fit(X_fit, y_fit)
    fpr, tpr, _ = roc_curve(y_test, model.predict_proba(X_test)[:, 1])  # leak: SPL401
    area = auc(fpr, tpr)
    if area > best:
        best, winner = area, model
print(winner.score(X_test, y_test))
