import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

trips = pd.read_csv("trips.csv", parse_dates=["arrival"])
rows = []
for card in trips.card.unique():
    own = trips[trips.card == card].sort_values("arrival")
    rows.append([own.fare.values[0], own.zone.values[-1]])

table = pd.DataFrame(rows, columns=["first_fare", "last_zone"])
X_a, X_b, y_a, y_b = train_test_split(table[["first_fare"]], table.last_zone, random_state=0)
print(SVC().fit(X_a, y_a).score(X_b, y_b))
