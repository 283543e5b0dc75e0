import pandas as pd
from tensorflow import keras

net = keras.Sequential([keras.layers.Dense(1)])
for number in range(5):
    kept = pd.read_csv(f"train_fold{number}.csv")
    held = pd.read_csv(f"val_fold{number}.csv")
    net.fit(kept[["age"]], kept.sick, validation_data=(held[["age"]], held.sick))  # leak: SPL201
