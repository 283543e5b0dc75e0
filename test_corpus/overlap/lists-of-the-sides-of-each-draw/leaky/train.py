import numpy as np
from sklearn.model_selection import ShuffleSplit


def draw_sides(ids, repeats):
    splitter = ShuffleSplit(n_splits=repeats, test_size=0.25)
    kept, _ = zip(*splitter.split(ids))
    _, held = zip(*splitter.split(ids))  # leak: SPL202
    train_ids = [ids[each] for each in kept]
    val_ids = [ids[each] for each in held]
    return train_ids, val_ids


print(draw_sides(np.load("ids.npy"), 5))
