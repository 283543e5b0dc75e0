import nni
import pandas as pd
from sklearn.svm import SVC

train, valid, test = pd.read_csv("train.csv"), pd.read_csv("valid.csv"), pd.read_csv("test.csv")
model = SVC(**nni.get_next_parameter()).fit(train[["size"]], train["kind"])
nni.report_final_result(model.score(valid[["size"]], valid["kind"]))
