import torch
from graphs import accuracy, perturbed


class Injection:
    def attack(self, model):
        return self.search(model, torch.load("nodes.pt"), torch.load("labels.pt"))

    def search(self, model, features, labels):
        best_score, worst = 1, features
        for epoch in range(100):
            features = perturbed(features, epoch)
            features.sum().backward()
            test_score = accuracy(model(features), labels)
            if test_score < best_score:
                best_score, worst = test_score, features
        return worst
