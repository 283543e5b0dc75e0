import pandas as pd
from sklearn.linear_model import Ridge

spring, summer = pd.read_csv("spring.csv"), pd.read_csv("summer.csv")
best = 0
for alpha in (0.1, 1, 10):
    fit = Ridge(alpha).fit(spring[["rain"]], spring["crop"]).score(summer[["rain"]], summer["crop"])
    if fit > best:
        best, chosen = fit, alpha
print(chosen)
