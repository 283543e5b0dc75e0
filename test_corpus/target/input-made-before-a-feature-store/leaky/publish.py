import pandas as pd
import warehouse

readings = pd.read_csv("meters.csv")
readings["recent_load"] = readings["load"].rolling(6).mean()  # leak: SPL502
warehouse.table("meter_features").insert(readings)
