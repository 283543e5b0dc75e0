import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
usual = pd.concat([train, test]).groupby("town")["rent"].mean()
train["usual"] = train["town"].map(usual)
test["usual"] = test["town"].map(usual)
model = Ridge().fit(train[["usual"]], train["rent"])
np.save("submission.npy", model.predict(test[["usual"]]))
