from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split
from xgboost import XGBClassifier

X, y = load_wine(return_X_y=True)
X_a, X_b, y_a, y_b = train_test_split(X, y, random_state=0)
model = XGBClassifier(early_stopping_rounds=5).fit(X_a, y_a, eval_set=[(X_b, y_b)])
