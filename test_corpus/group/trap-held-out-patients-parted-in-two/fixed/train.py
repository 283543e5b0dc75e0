import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

first = pd.read_csv("first_clinic.csv")
second = pd.read_csv("second_clinic.csv")
first["change"] = first.groupby("patient_id")["pulse"].diff()
second["change"] = second.groupby("patient_id")["pulse"].diff()
tuning, final = train_test_split(second, test_size=0.5, random_state=0)
model = Ridge().fit(first[["change"]], first["risk"])
print(model.score(final[["change"]], final["risk"]))
