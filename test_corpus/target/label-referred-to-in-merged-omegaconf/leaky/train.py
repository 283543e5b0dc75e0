import pandas as pd
from easydict import EasyDict
from omegaconf import OmegaConf
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

merged = OmegaConf.merge(OmegaConf.load("base.yaml"), OmegaConf.load("wide.yaml"), OmegaConf.from_cli())
cfg = EasyDict(OmegaConf.to_container(merged))
table = pd.read_csv("loans.csv")
X_train, X_test, y_train, y_test = train_test_split(table[cfg.features], table[cfg.label], random_state=0)
model = Ridge().fit(X_train, y_train)  # leak: SPL501
print(model.score(X_test, y_test))
