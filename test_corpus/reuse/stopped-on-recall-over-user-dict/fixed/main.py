import torch
from ranking_kit import Recommender


def read_baskets(path):
    baskets = {}
    for line in open(path).readlines():
        numbers = [int(word) for word in line.split()]
        baskets[numbers[0]] = numbers[1:]
    return baskets


def recall_metric(ranked, baskets):
    hits = 0
    for user in baskets:
        hits += len(set(ranked[user]) & set(baskets[user]))
    return hits / len(baskets)


def main():
    known = read_baskets("train.txt")
    watched = read_baskets("valid.txt")
    model = Recommender(64)
    best = 0
    for epoch in range(200):
        model.loss(known, epoch).backward()
        recall = recall_metric(model.top_items(20), watched)
        if recall > best:
            best = recall
            torch.save(model, "best.pt")
    print(best)


main()
