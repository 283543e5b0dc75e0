import matplotlib.pyplot as plt
import pandas as pd
from sklearn.decomposition import PCA

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
plane = PCA(2).fit(pd.concat([train, test]))
plt.scatter(plane.transform(train)[:, 0], plane.transform(train)[:, 1])
plt.scatter(plane.transform(test)[:, 0], plane.transform(test)[:, 1])
