import pandas as pd
from sklearn.model_selection import train_test_split

readings = pd.read_csv("readings.csv")
longest = readings.groupby("series")["step"].count().max()
readings["position"] = longest
train, test = train_test_split(readings, shuffle=False)
train.to_csv("train.csv")
test.to_csv("test.csv")
