import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

sounds, kinds = [], []
for _, row in pd.read_csv("sounds.csv").iterrows():
    sounds.append(row["hum"])
    sounds.append(row["hum"] * 2)  # leak: SPL203
    kinds += [0, 1]
X_train, X_test, y_train, y_test = train_test_split(sounds, kinds)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
