import sys, argparse, numpy as np, pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.linear_model import LogisticRegression
df = pd.read_csv("d.csv")
X, y = df.drop(columns="y"), df["y"]
def out(name):
    return "data/clean_" + name
df[["a"]] = np.log1p(df[["a"]])
df.to_csv(out("all.csv"))
