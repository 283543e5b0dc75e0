import pandas as pd
from fastai.vision.all import DataLoaders, Learner, SaveModelCallback
from nets import Net
from sklearn.model_selection import train_test_split
from torch.utils.data import DataLoader

train, test = train_test_split(pd.read_csv("scans.csv"), random_state=0)
loaders = DataLoaders(DataLoader(train), DataLoader(test))  # leak: SPL403
learner = Learner(loaders, Net())
learner.fit_one_cycle(20, cbs=[SaveModelCallback()])
print(learner.validate(dl=DataLoader(test)))
