import pandas as pd
from sklearn.model_selection import KFold

wells = pd.read_csv("wells.csv")
inputs = wells / 100
for number, (kept, held) in enumerate(KFold(5).split(inputs)):
    inputs.iloc[kept].to_csv(f"train_{number}.csv")
    inputs.iloc[held].to_csv(f"test_{number}.csv")
