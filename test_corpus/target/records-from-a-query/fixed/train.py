import pandas as pd
import shop
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

rows = shop.session().query(shop.Day).all()
days = pd.DataFrame([{"sales": row.sales, "weekday": row.weekday} for row in rows])
days["level"] = days["sales"].shift(1).rolling(7).mean()
columns = ["level", "weekday"]
X_train, X_test, y_train, y_test = train_test_split(days[columns], days["sales"], shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
