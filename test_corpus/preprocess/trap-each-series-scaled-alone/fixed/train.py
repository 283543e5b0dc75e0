import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split
from tslearn.preprocessing import TimeSeriesScalerMinMax

df = pd.read_csv("beats.csv")
X = TimeSeriesScalerMinMax().fit_transform(df.drop(columns="age"))[:, :, 0]
X_train, X_test, y_train, y_test = train_test_split(X, df["age"], random_state=0)
print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))
