import pandas as pd
from sklearn.model_selection import KFold
from sklearn.preprocessing import StandardScaler

wells = pd.read_csv("wells.csv")
inputs = pd.DataFrame(StandardScaler().fit_transform(wells))  # leak: SPL105
for number, (kept, held) in enumerate(KFold(5).split(inputs)):
    inputs.iloc[kept].to_csv(f"train_{number}.csv")
    inputs.iloc[held].to_csv(f"test_{number}.csv")
