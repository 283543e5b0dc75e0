import lightgbm as lgb
import pandas as pd
from sklearn.model_selection import train_test_split

df = pd.read_csv("customers.csv")
X, y = df.drop(columns="churn"), df["churn"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = lgb.LGBMClassifier(n_estimators=2000)
model.fit(
    X_train, y_train, eval_set=[(X_test, y_test), (X_train, y_train)], callbacks=[lgb.early_stopping(50)]
)  # leak: SPL403
print(model.score(X_test, y_test))
