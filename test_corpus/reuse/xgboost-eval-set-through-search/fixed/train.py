import pandas as pd
import xgboost as xgb
from sklearn.model_selection import GridSearchCV, train_test_split

df = pd.read_csv("customers.csv")
X, y = df.drop(columns="churn"), df["churn"]
X_rest, X_test, y_rest, y_test = train_test_split(X, y, random_state=0)
X_train, X_val, y_train, y_val = train_test_split(X_rest, y_rest, random_state=0)
search = GridSearchCV(xgb.XGBClassifier(early_stopping_rounds=20), {"max_depth": [3, 6]})
search.fit(X_train, y_train, eval_set=[(X_val, y_val)])
print(search.score(X_test, y_test))
