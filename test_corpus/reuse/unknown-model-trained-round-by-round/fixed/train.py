from corpus import read
from networks import Tagger
from sklearn.metrics import f1_score

X_train, y_train = read("train")
X_val, y_val = read("val")
X_test, y_test = read("test")
model = Tagger()
best = 0
for _turn in range(20):
    model.train(X_train, y_train)
    now = f1_score(y_val, model.predict(X_val))
    if now > best:
        best = now
        model.save("tagger")
print(f1_score(y_test, model.predict(X_test)))
