import json
from pathlib import Path

from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_score

X, y, groups = [], [], []
episodes = list(Path("replays").glob("*.json"))
for path in sorted(episodes):
    with open(path) as file:
        replay = json.load(file)
    game_id = replay["id"]
    for step in replay["steps"]:
        X.append(step["board"])
        y.append(step["move"])
        groups.append(game_id)
print(cross_val_score(RandomForestClassifier(), X, y, groups=groups, cv=GroupKFold(5)))
