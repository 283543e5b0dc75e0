import pandas as pd
from sklearn.linear_model import LogisticRegression

df = pd.read_csv("customers.csv").sample(frac=1, random_state=0)
kept = int(len(df) * 0.8)
train = df[:kept]
test = df[: len(df) - kept]
model = LogisticRegression().fit(train.drop(columns="churn"), train["churn"])  # leak: SPL201
print(model.score(test.drop(columns="churn"), test["churn"]))
