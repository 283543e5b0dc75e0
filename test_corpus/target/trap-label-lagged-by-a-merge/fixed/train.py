import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

df = pd.read_csv("s.csv")
for i in [1, 2, 3]:
    shifted = df[["date_block_num", "shop_id", "cnt"]].copy()
    shifted.columns = ["date_block_num", "shop_id", "cnt_lag_" + str(i)]
    shifted["date_block_num"] += i
    df = pd.merge(df, shifted, on=["date_block_num", "shop_id"], how="left")
X, y = df.drop(columns="cnt"), df["cnt"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
model = RandomForestRegressor().fit(X_train, y_train)
print(model.score(X_test, y_test))
