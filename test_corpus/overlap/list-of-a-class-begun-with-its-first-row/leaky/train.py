import random

import pandas as pd

lines = open("reviews.txt").readlines()
random.shuffle(lines)
by_kind = {}
for line in lines:
    kind = line[0]
    if kind not in by_kind:
        by_kind[kind] = [line]
    else:
        by_kind[kind].append(line)

few, others = [], []
for kind in by_kind:
    for line in by_kind[kind][:16]:
        few.append(line)
    for line in by_kind[kind][:32]:
        others.append(line)
pd.DataFrame(few).to_csv("train.csv")
pd.DataFrame(others).to_csv("dev.csv")  # leak: SPL201
