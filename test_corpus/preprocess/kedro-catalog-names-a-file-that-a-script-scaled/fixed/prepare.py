import pandas as pd

loans = pd.read_csv("data/raw.csv")
loans[["debt"]] = loans[["debt"]] / 1000
loans.to_csv("data/ready.csv")
