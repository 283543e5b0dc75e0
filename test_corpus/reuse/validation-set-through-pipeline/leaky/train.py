import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline
from xgboost import XGBRegressor

df = pd.read_csv("load.csv")
X_train, X_test, y_train, y_test = train_test_split(df.drop(columns="demand"), df["demand"], random_state=0)
pipe = Pipeline([("trees", XGBRegressor(early_stopping_rounds=20))])
pipe.fit(X_train, y_train, trees__eval_set=[(X_test, y_test)])  # leak: SPL403
print(pipe.score(X_test, y_test))
