import pandas as pd

reviews = pd.read_csv("reviews.csv")
kept = reviews.sample(frac=0.9)
held = reviews.sample(frac=0.1)  # leak: SPL202
kept.to_csv("data/train.csv")
held.to_csv("data/test.csv")
