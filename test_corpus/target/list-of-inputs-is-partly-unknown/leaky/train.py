import pandas as pd
import registry
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

days = pd.read_csv("shop.csv")
days["level"] = days["sales"].rolling(7).mean()  # leak: SPL502
columns = list(dict.fromkeys(["level", "weekday", "level"])) + registry.extra_columns()
X_train, X_test, y_train, y_test = train_test_split(days[columns], days["sales"], shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
