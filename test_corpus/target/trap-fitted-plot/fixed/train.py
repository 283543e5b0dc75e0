import pandas as pd
from chartkit import PairChart

wines = pd.read_csv("wines.csv")
chart = PairChart(axes=["acidity", "sugar"])
chart.fit(wines[["acidity", "sugar", "grade"]], wines["grade"])
chart.show()
