import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
scaler = StandardScaler()
model = Ridge().fit(scaler.fit_transform(train[["age"]]), train["price"])
answers = model.predict(scaler.fit_transform(test[["age"]]))  # leak: SPL104
