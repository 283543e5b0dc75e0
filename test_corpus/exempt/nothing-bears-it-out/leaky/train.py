import matplotlib.pyplot as plt
import pandas as pd
from sklearn.linear_model import Ridge

rods = pd.read_csv("rods.csv")
rods["area"] = rods["width"] ** 2  # leak: SPL502
plt.plot(Ridge().fit(rods[["width"]], rods["area"]).predict(rods[["width"]]))
