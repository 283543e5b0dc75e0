import pandas as pd
import pywt
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

df = pd.read_csv("load.csv", parse_dates=["time"], index_col="time").sort_index()
coefficients = pywt.wavedec(df["temp"], "db4", level=2)  # leak: SPL303
coefficients[1:] = [pywt.threshold(each, 0.5) for each in coefficients[1:]]
df["smooth"] = pywt.waverec(coefficients, "db4")
X, y = df.drop(columns="demand"), df["demand"]
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
print(RandomForestRegressor().fit(X_train, y_train).score(X_test, y_test))
