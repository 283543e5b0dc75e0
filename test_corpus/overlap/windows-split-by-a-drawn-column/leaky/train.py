import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

tides = np.load("tides.npy")
table = pd.DataFrame([tides[at : at + 3] for at in range(len(tides) - 3)], columns=["old", "past", "next"])
table["part"] = np.random.choice(["most", "rest"], len(table), p=[0.8, 0.2])
train, test = table[table["part"] == "most"], table[table["part"] == "rest"]  # leak: SPL204
print(Ridge().fit(train[["past"]], train["next"]).score(test[["past"]], test["next"]))
