import numpy as np
import pandas as pd

df = pd.read_csv("d.csv")
X, y = df.drop(columns="y"), df["y"]


def out(name):
    return "data/clean_" + name


df[["a"]] = np.log1p(df[["a"]])
df.to_csv(out("all.csv"))
