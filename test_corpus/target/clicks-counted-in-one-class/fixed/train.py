import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

ads = pd.read_csv("ads.csv")
train, test = train_test_split(ads, random_state=0)
rates = train[train["clicked"] == 1]["site"].value_counts()
train["rate"] = train["site"].map(rates)
test["rate"] = test["site"].map(rates)
model = RandomForestClassifier().fit(train[["rate", "hour"]], train["clicked"])
print(model.score(test[["rate", "hour"]], test["clicked"]))
