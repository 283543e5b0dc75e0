import numpy as np
from sklearn.linear_model import Ridge

archive = np.load("train.npz")
fields = archive["fields"]
answers_test = np.zeros((fields.shape[0], 4))
batch = fields
model = Ridge().fit(batch, archive["answers"])
print(model.score(batch, archive["answers"]))
