import keras
from sklearn.preprocessing import StandardScaler


def fitted(inputs, labels):
    scaler = StandardScaler().fit(inputs)  # leak: SPL101
    network = keras.Sequential([keras.layers.Dense(1)])
    network.fit(scaler.transform(inputs), labels, validation_split=0.1)
    return scaler, network
