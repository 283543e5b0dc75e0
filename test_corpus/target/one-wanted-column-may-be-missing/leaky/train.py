import pandas as pd
import tills
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

days = pd.DataFrame([{"sales": day["total"], "weekday": day["weekday"]} for day in tills.days()])
days["level"] = days["sales"].rolling(7).mean()  # leak: SPL502
columns = [name for name in ["level", "weekday", "rain"] if name in days.columns]
X_train, X_test, y_train, y_test = train_test_split(days[columns], days["sales"], shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
