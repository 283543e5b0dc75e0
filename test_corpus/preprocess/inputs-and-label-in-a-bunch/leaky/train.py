import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score
from sklearn.utils import Bunch


def make_shops():
    shops = pd.read_csv("shops.csv")
    spend = shops["spend"] - shops["spend"].mean()  # leak: SPL105
    return Bunch(X=spend.to_frame(), y=shops["area"])


shops = make_shops()
print(cross_val_score(Ridge(), shops.X, shops.y))
