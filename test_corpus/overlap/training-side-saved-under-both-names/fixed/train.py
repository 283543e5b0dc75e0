import pandas as pd
from sklearn.model_selection import train_test_split

first, second = train_test_split(pd.read_csv("plants.csv"), random_state=0)
print(len(second))
first.to_csv("train.csv")
second.to_csv("test.csv")
