import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV, train_test_split

load = pd.read_csv("load.csv", index_col="date", parse_dates=True)
load["before"] = load["demand"].shift(1)
X_train, X_test, y_train, y_test = train_test_split(load[["before"]], load["demand"], shuffle=False)
search = GridSearchCV(Ridge(), {"alpha": [1, 10]}, cv=5)  # leak: SPL302
print(search.fit(X_train, y_train).score(X_test, y_test))
