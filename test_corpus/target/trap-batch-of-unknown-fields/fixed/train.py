import torch


class Ranker(torch.nn.Module):
    def forward(self, batch):
        fields = [value for name, value in batch.items() if name not in self.schema.labels]
        return self.layers(torch.cat(fields, 1))

    def step(self, batch):
        scores = self.forward(batch)
        torch.nn.functional.binary_cross_entropy(scores, batch[self.schema.labels[0]]).backward()
