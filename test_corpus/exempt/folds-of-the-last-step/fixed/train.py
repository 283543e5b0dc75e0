import pandas as pd
from sklearn.linear_model import LassoCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

homes = pd.read_csv("homes.csv")
model = make_pipeline(StandardScaler(), LassoCV())
model.fit(homes[["area", "age"]], homes["price"])
print(model[-1].coef_)
