import torch


class Detector:
    def __init__(self):
        self.net = torch.nn.Linear(4, 1)

    def fit(self, batches, val_set):
        optimizer = torch.optim.SGD(self.net.parameters())
        for images in batches:
            self.net(images).backward()
            optimizer.step()
        total = 0
        with torch.no_grad():
            for images in val_set:
                total += self.net(images).item()
        return total / len(val_set)


val_set = torch.load("val.pt")
print(Detector().fit(torch.load("photos.pt"), val_set))
