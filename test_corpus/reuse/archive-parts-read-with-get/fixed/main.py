import numpy as np
from xgboost import XGBClassifier

parts = np.load("sensors.npy", allow_pickle=True).item()
model = XGBClassifier(early_stopping_rounds=10)
watched = [(parts.get("val_x"), parts.get("val_y"))]
model.fit(parts.get("train_x"), parts.get("train_y"), eval_set=watched)
print(model.score(parts.get("test_x"), parts.get("test_y")))
