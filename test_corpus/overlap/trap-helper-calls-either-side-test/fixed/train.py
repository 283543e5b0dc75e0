import pandas as pd
from sklearn.linear_model import Ridge


def quality(model, part):
    X_test, y_test = part[["wind"]], part["power"]
    return model.score(X_test, y_test)


farm = pd.read_csv("farm.csv")
early, late = farm[:900], farm[900:]
model = Ridge().fit(early[["wind"]], early["power"])
print(quality(model, early), quality(model, late))
