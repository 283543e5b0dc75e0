import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn_pandas import DataFrameMapper

flats = pd.read_csv("flats.csv")
mapper = DataFrameMapper([(["area", "age"], [SimpleImputer(), StandardScaler()])])
X_train, X_test, y_train, y_test = train_test_split(flats[["area", "age"]], flats["rent"], random_state=0)
model = Ridge().fit(mapper.fit_transform(X_train), y_train)
print(model.score(mapper.transform(X_test), y_test))
