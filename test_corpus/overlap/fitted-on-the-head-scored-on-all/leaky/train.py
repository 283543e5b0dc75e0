import pandas as pd
from sklearn.metrics import f1_score
from sklearn.svm import SVC

pumps = pd.read_csv("pumps.csv")
train = pumps[:400]
model = SVC().fit(train[["flow"]], train.broken)  # leak: SPL201
print(f1_score(pumps.broken, model.predict(pumps[["flow"]])))
