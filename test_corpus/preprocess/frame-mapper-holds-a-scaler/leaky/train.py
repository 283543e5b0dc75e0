import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn_pandas import DataFrameMapper

flats = pd.read_csv("flats.csv")
mapper = DataFrameMapper([(["area", "age"], [SimpleImputer(), StandardScaler()])])
X = mapper.fit_transform(flats[["area", "age"]])  # leak: SPL101
X_train, X_test, y_train, y_test = train_test_split(X, flats["rent"], random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
