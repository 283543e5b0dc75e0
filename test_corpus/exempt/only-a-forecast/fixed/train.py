import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

load = pd.read_csv("load.csv")
past = load[:800]
model = Ridge().fit(StandardScaler().fit_transform(past[["heat"]]), past["demand"])
scaled = StandardScaler().fit_transform(load[["heat"]])
X_test = scaled[800:]
forecast = model.predict(X_test)
