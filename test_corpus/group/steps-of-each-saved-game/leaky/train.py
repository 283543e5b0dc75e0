import json
from pathlib import Path

from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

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
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
