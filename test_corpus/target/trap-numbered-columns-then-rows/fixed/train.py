import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

digits = pd.DataFrame(np.load("pixels.npy"))
digits["kind"] = np.load("kinds.npy")
two = digits[digits.kind.isin([8, 9])]
model = LogisticRegression().fit(two[list(range(64))].iloc[:100, :], two.kind.iloc[:100] == 8)
