import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

plays = pd.read_csv("plays.csv")
popular = plays["song"].value_counts(normalize=True)
plays["neg_song"] = plays["song"].map(lambda song: np.random.choice(popular.index, p=popular))
train, test = train_test_split(plays)
model = LogisticRegression().fit(train[["song", "neg_song"]], train["liked"])
print(model.score(test[["song", "neg_song"]], test["liked"]))
