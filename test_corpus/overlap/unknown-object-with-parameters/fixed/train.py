import pandas as pd
import torch
from acme.zoo import build
from sklearn.model_selection import train_test_split

table = pd.read_csv("cells.csv")
X, y = table.drop(columns="kind").values, table["kind"].values
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
student = build("small")
optimizer = torch.optim.Adam(student.parameters())
for _epoch in range(20):
    loss = torch.nn.functional.cross_entropy(student(torch.tensor(X_train)), torch.tensor(y_train))
    loss.backward()
    optimizer.step()
with torch.no_grad():
    print(torch.nn.functional.cross_entropy(student.forward(torch.tensor(X_test)), torch.tensor(y_test)))
