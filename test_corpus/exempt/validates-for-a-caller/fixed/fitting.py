import keras
from sklearn.preprocessing import StandardScaler


def fitted(inputs, labels):
    scaler = StandardScaler().fit(inputs)
    network = keras.Sequential([keras.layers.Dense(1)])
    network.fit(scaler.transform(inputs), labels)
    return scaler, network
