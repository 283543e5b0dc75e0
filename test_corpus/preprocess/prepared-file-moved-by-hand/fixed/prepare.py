import pandas as pd

loans = pd.read_csv("export.csv")
loans["income"] = loans["income"].fillna(loans["income"].mean())
loans.to_csv("loans.csv")
