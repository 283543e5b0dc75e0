import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

runners = pd.read_csv("runners.csv").sort_values("finish_time")
X_train, X_test, y_train, y_test = train_test_split(runners[["age"]], runners["pulse"], random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
