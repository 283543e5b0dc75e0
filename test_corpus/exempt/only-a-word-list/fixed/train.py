import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

reviews = pd.read_csv("reviews.csv")
train, test = train_test_split(reviews, random_state=0)
numbers = {}
for text in train["text"]:
    for word in text.split():
        if word not in numbers:
            numbers[word] = len(numbers) + 1


def encoded(table):
    return [[numbers.get(word, 0) for word in text.split()[:5]] for text in table["text"]]


model = LogisticRegression().fit(encoded(train), train["liked"])
print(model.score(encoded(test), test["liked"]))
