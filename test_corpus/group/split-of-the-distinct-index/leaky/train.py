import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

visits = pd.read_csv("visits.csv")
print(visits.groupby("patient_id").size())
visits = visits.set_index("patient_id")
kept, held = train_test_split(visits.index, random_state=0)  # leak: SPL601
train, test = visits.loc[kept], visits.loc[held]
model = LogisticRegression().fit(train.drop(columns="relapse"), train["relapse"])
print(model.score(test.drop(columns="relapse"), test["relapse"]))
