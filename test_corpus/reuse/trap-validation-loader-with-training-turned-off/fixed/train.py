import keras
from forecasting import windows_of

train_batches = windows_of("sales.csv", until=2020).batches(train=True)
val_batches = windows_of("sales.csv", since=2020).batches(train=False)
model = keras.Sequential([keras.layers.Dense(1)])
model.fit(train_batches, validation_data=val_batches, callbacks=[keras.callbacks.EarlyStopping()])
print(model.evaluate(val_batches))
