import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

events = {}
for _, line in pd.read_csv("log.csv").iterrows():
    for job in line["text"].split():
        if job not in events:
            events[job] = []
        events[job].append(line["code"])
jobs = pd.DataFrame(list(events.items()), columns=["job", "codes"])
X, y = jobs["codes"], pd.read_csv("outcomes.csv")["failed"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
