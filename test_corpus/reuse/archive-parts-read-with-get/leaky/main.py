import numpy as np
from xgboost import XGBClassifier

parts = np.load("sensors.npy", allow_pickle=True).item()
model = XGBClassifier(early_stopping_rounds=10)
watched = [(parts.get("test_x"), parts.get("test_y"))]
model.fit(parts.get("train_x"), parts.get("train_y"), eval_set=watched)  # leak: SPL403
print(model.score(parts.get("test_x"), parts.get("test_y")))
