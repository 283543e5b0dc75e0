import pandas as pd
import torch
from sklearn.model_selection import train_test_split
from survey import wants
from torch.utils.data import DataLoader, TensorDataset

flats = pd.read_csv("flats.csv")
fitted, spare = train_test_split(flats, random_state=0)
watched = fitted
if wants("lift"):
    watched = watched[watched["lift"] == 1]
if wants("garden"):
    watched = watched[watched["garden"] == 1]
if wants("cellar"):
    watched = watched[watched["cellar"] == 1]
if wants("garage"):
    watched = watched[watched["garage"] == 1]

model = torch.nn.Linear(1, 1)
optimizer = torch.optim.SGD(model.parameters(), 0.1)
train_loader = DataLoader(TensorDataset(torch.tensor(fitted[["area"]].values), torch.tensor(fitted["rent"].values)))
for x, y in train_loader:
    torch.nn.functional.mse_loss(model(x), y).backward()
    optimizer.step()


def show_error(rows):
    test_loader = DataLoader(TensorDataset(torch.tensor(rows[["area"]].values), torch.tensor(rows["rent"].values)))
    for x, y in test_loader:
        print(torch.nn.functional.mse_loss(model(x), y))


show_error(watched)
