import time

import pandas as pd

days = pd.read_csv("shop.csv")
days["level"] = days["sales"].rolling(7).agg(["mean", "std"])["mean"]  # leak: SPL502
days.to_csv(f"tables/days_{int(time.time())}.csv", index=False)
