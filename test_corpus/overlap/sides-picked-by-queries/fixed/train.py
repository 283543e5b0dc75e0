import pandas as pd
from sklearn.linear_model import Ridge

harvests = pd.read_csv("harvests.csv")
first_held_out = 2018
past = harvests.query("season < @first_held_out and area > 0")
recent = harvests.query("season >= @first_held_out and area > 0")

model = Ridge().fit(past[["rain", "area"]], past["tonnes"])
print(model.score(recent[["rain", "area"]], recent["tonnes"]))
