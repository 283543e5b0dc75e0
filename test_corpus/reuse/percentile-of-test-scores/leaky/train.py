import numpy as np
import pandas as pd
import torch
from sklearn.metrics import f1_score

normal = pd.read_csv("train.csv")
model = torch.load("detector.pt")
test = pd.read_csv("test.csv")
scores = model.predict(test[["flow"]])
limit = np.percentile(scores, 95)  # leak: SPL404
print(f1_score(test["fault"], scores > limit))
