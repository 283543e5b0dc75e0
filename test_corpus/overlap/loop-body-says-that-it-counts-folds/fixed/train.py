from corpus import Clips
from tensorflow import keras


def build():
    return keras.Sequential([keras.layers.Dense(1)])


for k in range(5):
    model = build()
    train_set, test_set = Clips("train", fold=k), Clips("test", fold=k)
    model.fit(train_set)
    print(model.evaluate(test_set))
