import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(0)
homes = pd.DataFrame({"area": rng.lognormal(4.5, 0.5, 400), "age": rng.uniform(0, 60, 400)})
homes["price"] = homes["area"] ** 2 / 50 - homes["age"] + rng.normal(0, 20, 400)

homes = homes[homes["area"] < homes["area"].quantile(0.9)]
train, test = train_test_split(homes, random_state=0)

model = LinearRegression().fit(train[["area", "age"]], train["price"])
error = mean_absolute_error(test["price"], model.predict(test[["area", "age"]]))
print(f"mean absolute error: {error:.1f}")
