import random

import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

graded = []
for essay in pd.read_csv("essays.csv").to_dict("records"):
    if essay["teacher"].endswith("ok"):
        graded.append({"length": essay["length"], "grade": "pass"})
    else:
        graded.append({"length": essay["length"], "grade": "fail"})
passed = [essay for essay in graded if essay["grade"] == "pass"]
failed = [essay for essay in graded if essay["grade"] == "fail"]
train, test = train_test_split(pd.DataFrame(random.sample(passed, 40) + random.sample(failed, 40)))
print(SVC().fit(train[["length"]], train["grade"]).score(test[["length"]], test["grade"]))
