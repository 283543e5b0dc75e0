import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

levels = pd.read_csv("river.csv", parse_dates=["date"]).sort_values("date")
past, future = levels.iloc[:900], levels.iloc[900:]
sample, spare = train_test_split(past, random_state=0)  # leak: SPL301
spare.to_csv("spare.csv")
model = Ridge().fit(sample[["rain"]], sample["height"])
print(model.score(future[["rain"]], future["height"]))
