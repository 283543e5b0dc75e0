import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

days = pd.read_csv("shop.csv", parse_dates=["day"]).sort_values("day")
plan = days[["holiday", "promo"]]
days = days.join(plan.shift(-1), rsuffix="_next")
X_train, X_test, y_train, y_test = train_test_split(days[["holiday_next", "promo_next"]], days["sales"], shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
