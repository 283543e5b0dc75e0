import numpy as np
from sklearn.model_selection import KFold


def make_folds(slides):
    train_list, test_list = [], []
    for inside, outside in KFold(4).split(slides):
        train_list.append(slides[inside])
        test_list.append(slides[outside])
    return np.array(train_list, dtype=object), np.array(test_list, dtype=object)
