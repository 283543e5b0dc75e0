import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV

hours = pd.read_csv("load.csv", index_col=0).groupby(level=0).first()
recent = hours.tail(500)
earlier = hours[~hours.index.isin(recent.index)]
search = GridSearchCV(Ridge(), {"alpha": [1, 10]}, cv=3).fit(earlier[["heat", "wind"]], earlier["load"])
print(search.score(recent[["heat", "wind"]], recent["load"]))
