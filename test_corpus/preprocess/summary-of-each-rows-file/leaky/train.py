import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

wells = pd.read_csv("wells.csv")
typical = wells["depth"].median()  # leak: SPL103
records = []
for _, well in wells.iterrows():
    log = pd.read_csv("logs/" + well["name"] + ".csv")
    deepest = log.loc[log["depth"].idxmax()]
    records.append([well["flow"], deepest["sand"], well["depth"] / typical])
table = pd.DataFrame(records).to_numpy()
X, y = table[:, 1:], table[:, 0]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
