import pandas as pd

loans = pd.read_csv("raw/bank_loans.csv")
loans["income"] = loans["income"].fillna(loans["income"].mean())
loans.to_csv("report/bank_loans.csv")
