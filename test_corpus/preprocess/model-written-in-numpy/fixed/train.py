import pandas as pd

rides = pd.read_csv("rides.csv")["count"].values
x_train, x_test = rides[-900:-100], rides[-100:]
x_train, x_test = x_train - x_train.mean(), x_test - x_train.mean()
slope = (x_train[1:] * x_train[:-1]).sum() / (x_train[:-1] ** 2).sum()
print(((x_test[1:] - slope * x_test[:-1]) ** 2).mean())
