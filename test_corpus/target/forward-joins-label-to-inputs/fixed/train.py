import pandas as pd
import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.head = torch.nn.Linear(9, 1)

    def forward(self, batch):
        return self.head(batch["signal"])


class Records(torch.utils.data.Dataset):
    def __init__(self, table):
        self.table = table

    def __getitem__(self, at):
        row = self.table.iloc[at]
        return {"signal": row["signal"], "outcome": row["outcome"]}


net = Net()
for batch in torch.utils.data.DataLoader(Records(pd.read_parquet("train.parquet"))):
    output = net(batch)
    torch.nn.functional.mse_loss(output, batch["outcome"].float().squeeze()).backward()
