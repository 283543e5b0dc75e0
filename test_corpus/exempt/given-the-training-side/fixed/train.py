import joblib
import pandas as pd
from sklearn.preprocessing import StandardScaler
from storage import is_old_layout

frame = pd.read_csv("train.csv")
if is_old_layout():
    frame = pd.concat([frame, pd.read_csv("test.csv")])
train_frame = frame.dropna()
joblib.dump(StandardScaler().fit_transform(train_frame), "prepared.joblib")
