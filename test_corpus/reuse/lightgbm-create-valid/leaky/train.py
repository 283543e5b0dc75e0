import lightgbm as lgb
import pandas as pd
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

df = pd.read_csv("customers.csv")
X, y = df.drop(columns="churn"), df["churn"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
dtrain = lgb.Dataset(X_train, y_train)
dtest = dtrain.create_valid(X_test, y_test)
model = lgb.train(
    {"objective": "binary"}, dtrain, 2000, valid_sets=[dtest], callbacks=[lgb.early_stopping(50)]
)  # leak: SPL403
print(roc_auc_score(y_test, model.predict(X_test)))
