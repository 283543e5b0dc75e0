from hyperas import optim
from hyperas.distributions import choice
from hyperopt import STATUS_OK, Trials, tpe
from keras import Sequential, layers
from keras.datasets import cifar10


def load():
    (x_train, y_train), (x_test, y_test) = cifar10.load_data()
    return x_train, y_train, x_test, y_test


def attempt(x_train, y_train, x_test, y_test):
    net = Sequential([layers.Flatten(), layers.Dense({{choice([32, 64])}}), layers.Dense(10)])
    history = net.fit(x_train, y_train, validation_split=0.2)
    loss = history.history["val_loss"][-1]
    return {"loss": loss, "status": STATUS_OK, "model": net}


settings, winner = optim.minimize(attempt, load, tpe.suggest, 10, Trials())
x_train, y_train, x_test, y_test = load()
print(winner.evaluate(x_test, y_test))
