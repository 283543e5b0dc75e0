import sys

import houses
from defaults import get_defaults
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

cfg = get_defaults()
cfg.merge_from_file(sys.argv[1])
cfg.freeze()
data = getattr(houses, cfg.DATA.KIND)(cfg.DATA.PATH, cfg.DATA.SCALE_FIRST)
X_train, X_test, y_train, y_test = train_test_split(data.X, data.y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
