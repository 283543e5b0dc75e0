import pandas as pd

loans = pd.read_csv("export.csv")
loans["income"] = loans["income"].fillna(loans["income"].mean())  # leak: SPL103
loans.to_csv("loans_cleaned.csv")
