import glob
import json
from collections import defaultdict

from sklearn.model_selection import train_test_split

by_film = defaultdict(list)
for path in glob.glob("stills/*_frame_*.jpg"):
    by_film[path.rpartition("_")[0]].append(path)
train_films, val_films = train_test_split(list(by_film.values()))
json.dump({"train": train_films, "val": val_films}, open("sides.json", "w"))
