import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.utils import resample

claims = pd.read_csv("claims.csv")
rare, usual = claims[claims["fraud"] == 1], claims[claims["fraud"] == 0]
even = pd.concat([usual, resample(rare, n_samples=len(usual), random_state=0)])
X, y = even.drop(columns="fraud"), even["fraud"]
kept, held = train_test_split(X.index.unique(), random_state=0)
print(LogisticRegression().fit(X.loc[kept], y.loc[kept]).score(X.loc[held], y.loc[held]))
