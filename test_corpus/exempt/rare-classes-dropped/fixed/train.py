import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

birds = pd.read_csv("birds.csv")
birds = birds[birds.groupby("species")["species"].transform("count") > 5]
X_train, X_test, y_train, y_test = train_test_split(birds[["wing"]], birds["species"], random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
