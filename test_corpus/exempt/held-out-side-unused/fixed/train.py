import matplotlib.pyplot as plt
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler


def draw_sample(path):
    points = StandardScaler().fit_transform(pd.read_csv(path))
    dark, light = train_test_split(points, test_size=0.5)
    plt.scatter(dark[:, 0], dark[:, 1])
    plt.scatter(light[:, 0], light[:, 1], alpha=0.3)


draw_sample("stars.csv")
