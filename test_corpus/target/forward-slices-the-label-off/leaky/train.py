import numpy as np
import torch


class Rater(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.LazyLinear(1)

    def forward(self, rows):
        return self.layer(rows)


rater, ratings = Rater(), torch.tensor(np.loadtxt("ratings.txt"))
torch.nn.functional.mse_loss(rater(ratings), ratings[:, -1]).backward()  # leak: SPL501
