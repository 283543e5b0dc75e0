import pandas as pd
from sklearn.preprocessing import StandardScaler

loans = pd.read_csv("data/raw.csv")
loans[["debt"]] = StandardScaler().fit_transform(loans[["debt"]])  # leak: SPL101
loans.to_csv("data/ready.csv")
