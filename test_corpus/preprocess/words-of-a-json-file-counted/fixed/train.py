import json

from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

with open("posts.json") as file:
    posts = json.load(file)
first, second = train_test_split(posts, random_state=0)
counts = {}
for post in first:
    for word in post["words"]:
        counts[word] = counts.get(word, 0) + 1
numbers = {word: at for at, word in enumerate(word for word, count in counts.items() if count > 3)}


def coded(some):
    return [[numbers.get(word, 0) for word in post["words"]] for post in some], [post["stars"] for post in some]


model = RandomForestClassifier().fit(*coded(first))
print(model.score(*coded(second)))
