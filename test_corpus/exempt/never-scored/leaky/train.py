import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

train, test = train_test_split(pd.read_csv("cars.csv"), random_state=0)
scaler = StandardScaler()
model = Ridge().fit(scaler.fit_transform(train[["age"]]), train["price"])
answers = model.predict(scaler.fit_transform(test[["age"]]))  # leak: SPL104
