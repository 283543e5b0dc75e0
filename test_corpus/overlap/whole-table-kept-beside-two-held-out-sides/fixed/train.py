import pandas as pd
from fitting import learn
from sklearn.model_selection import train_test_split

loans = pd.read_csv("loans.csv")
kept, rest = train_test_split(loans, test_size=0.2, random_state=0)
tuning, final = train_test_split(rest, test_size=0.5, random_state=0)
learn({"train": kept, "val": tuning, "test": final})
