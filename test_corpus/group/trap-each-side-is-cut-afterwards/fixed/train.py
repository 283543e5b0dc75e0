import archive
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC


def segments(calls):
    X, y = [], []
    for call in calls:
        for start in range(0, len(call.audio), 8000):
            X.append(call.audio[start : start + 8000])
            y.append(call.label)
    return X, y


train, test = train_test_split(archive.everything())
print(SVC().fit(*segments(train)).score(*segments(test)))
