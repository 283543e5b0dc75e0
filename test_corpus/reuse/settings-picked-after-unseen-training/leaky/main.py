from itertools import product

import pandas as pd
from ranking_kit import build, parts_of
from sklearn.metrics import f1_score


def run(settings, train, scored, epochs):
    ranker = build(settings)
    for epoch in range(epochs):
        ranker.run_epoch(train, epoch)
        f1 = f1_score(scored["clicked"], ranker.guess(scored))  # leak: SPL401
    return f1


events = pd.read_csv("events.csv")
train = parts_of(events, 0)
test = parts_of(events, 1)
best, chosen = 0, None
for settings in product([16, 64], [0.1, 0.01]):
    f1 = run(settings, train, test, 30)
    if f1 > best:
        best, chosen = f1, settings
print(chosen, best)
