import pandas as pd
import warehouse

readings = pd.read_csv("meters.csv")
readings["recent_load"] = readings["load"].shift(1).rolling(6).mean()
warehouse.table("meter_features").insert(readings)
