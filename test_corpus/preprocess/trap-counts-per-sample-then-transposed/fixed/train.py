import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

counts = pd.read_csv("genes_by_sample.csv", index_col=0)
X, y = (counts / counts.sum()).T, pd.read_csv("outcomes.csv")["months"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(RandomForestRegressor().fit(X_train, y_train).score(X_test, y_test))
