import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

loans = pd.read_csv("loans.csv")
first, second = train_test_split(loans, random_state=0)
first["income"] = first.groupby("defaulted")["income"].transform(lambda s: s.fillna(s.median()))  # leak: SPL502
model = RandomForestClassifier().fit(first.drop(columns="defaulted"), first["defaulted"])
print(model.score(second.drop(columns="defaulted"), second["defaulted"]))
