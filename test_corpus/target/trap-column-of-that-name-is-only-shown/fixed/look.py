import pandas as pd

pupils = pd.read_csv("this_week.csv")
pupils["struggles"] = (pupils["absences"] > 20) | (pupils["grade"] < 3)
print(pupils)
