import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

mails = pd.read_csv("mails.csv")
verdicts = mails.groupby("body")["spam"].nunique()
mails = mails[~mails["body"].isin(verdicts[verdicts > 1].index)]
X_train, X_test, y_train, y_test = train_test_split(mails[["links"]], mails["spam"], random_state=0)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
