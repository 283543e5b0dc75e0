import pandas as pd
from sklearn.linear_model import Ridge

harvests = pd.read_csv("harvests.csv")
past = harvests.query("season <= 2020 and area > 0")
recent = harvests.query("season >= 2018 and area > 0")

model = Ridge().fit(past[["rain", "area"]], past["tonnes"])  # leak: SPL201
print(model.score(recent[["rain", "area"]], recent["tonnes"]))
