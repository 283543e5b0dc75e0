import pandas as pd
import torch
from sklearn.metrics import f1_score

net = torch.nn.Linear(8, 1)
net.load_state_dict(torch.load("best.pt"))
valid = pd.read_csv("valid.csv")
chances = net(valid.drop(columns="binds"))
best = 0
for percent in range(100):
    calls = [1 if chance >= percent / 100 else 0 for chance in chances]
    f1 = f1_score(valid["binds"], calls)
    if f1 > best:
        best = f1
print(best)
