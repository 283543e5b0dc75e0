import glob

import pandas as pd
from sklearn.model_selection import train_test_split

table = pd.DataFrame({"place": glob.glob("kaggle_3m/*")})
train, test = train_test_split(table)
train.to_csv("train.csv")
test.to_csv("test.csv")
