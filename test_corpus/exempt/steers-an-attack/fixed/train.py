import torch
from graphs import accuracy, perturbed

model, nodes, labels = torch.load("model.pt"), torch.load("nodes.pt"), torch.load("labels.pt")


def attack(features):
    best_score, worst = 1, features
    for epoch in range(100):
        features = perturbed(features, epoch)
        features.sum().backward()
        test_score = accuracy(model(features), labels)
        if test_score < best_score:
            best_score, worst = test_score, features
    return worst


def train_attack():
    for epoch in range(3):
        print(epoch, attack(nodes))


train_attack()
