import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

table = pd.read_csv("genes.csv")
X = [" ".join(gene[at : at + 6] for at in range(len(gene) - 5)) for gene in table["sequence"]]
X_train, X_test, y_train, y_test = train_test_split(X, table["family"])
print(SVC().fit(X_train, y_train).score(X_test, y_test))
