import eli5
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("customers.csv")
X, y = df.drop(columns="churn"), df["churn"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
ranker = RandomForestClassifier().fit(X_train, y_train)
best = list(eli5.explain_weights_df(ranker).feature)[:10]
print(RandomForestClassifier().fit(X_train[best], y_train).score(X_test[best], y_test))
