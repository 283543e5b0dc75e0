import time

import pandas as pd

days = pd.read_csv("shop.csv")
days["level"] = days["sales"].shift(1).rolling(7).agg(["mean", "std"])["mean"]
days.to_csv(f"tables/days_{int(time.time())}.csv", index=False)
