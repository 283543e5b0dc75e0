import pandas as pd
from sklearn.linear_model import Ridge


def main():
    prices = pd.read_csv("prices.csv")
    recent, earlier = prices[prices["volume"] > 0], prices[prices["year"] < 2000]
    valid = recent[["change", "spread"]].dropna()
    test_mask = earlier["spread"] > 2
    print(len(valid), test_mask.sum())
    for table in (recent, earlier):
        X, y = table[["spread"]], table["change"]
        print(Ridge().fit(X, y).score(X, y))


main()
