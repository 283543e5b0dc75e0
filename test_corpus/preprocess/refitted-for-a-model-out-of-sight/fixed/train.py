import pandas as pd
from pricing_service import estimate, upload
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import MinMaxScaler

flats = pd.read_csv("flats.csv")
X_train, X_test, y_train, y_test = train_test_split(flats.drop(columns="rent"), flats["rent"], random_state=3)
scaler = MinMaxScaler()
job = upload(scaler.fit_transform(X_train), y_train)
scaled = scaler.transform(X_test)
print(mean_absolute_error(y_test, estimate(job, scaled)))
