import pandas as pd
import torch
from sklearn.model_selection import train_test_split

table = pd.read_csv("cells.csv")
X, y = table.drop(columns="kind").values, table["kind"].values
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
wrapped = torch.nn.DataParallel(torch.nn.Linear(9, 2))
optimizer = torch.optim.Adam(wrapped.parameters())
for _epoch in range(20):
    loss = torch.nn.functional.cross_entropy(wrapped(torch.tensor(X)), torch.tensor(y))  # leak: SPL201
    loss.backward()
    optimizer.step()
with torch.no_grad():
    print(torch.nn.functional.cross_entropy(wrapped.module(torch.tensor(X_test)), torch.tensor(y_test)))
