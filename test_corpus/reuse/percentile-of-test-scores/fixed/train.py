import numpy as np
import pandas as pd
import torch
from sklearn.metrics import f1_score

normal = pd.read_csv("train.csv")
model = torch.load("detector.pt")
test = pd.read_csv("test.csv")
limit = np.percentile(model.predict(normal[["flow"]]), 95)
print(f1_score(test["fault"], model.predict(test[["flow"]]) > limit))
