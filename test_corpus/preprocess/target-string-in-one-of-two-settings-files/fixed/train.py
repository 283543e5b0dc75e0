import argparse
import importlib

import yaml
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

parser = argparse.ArgumentParser()
parser.add_argument("--config", required=True)
with open(parser.parse_args().config) as file:
    config = yaml.safe_load(file)
module, name = config["data"]["target"].rsplit(".", 1)
data = getattr(importlib.import_module(module), name)(**config["data"]["params"])
X_train, X_test, y_train, y_test = train_test_split(data.X, data.y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
