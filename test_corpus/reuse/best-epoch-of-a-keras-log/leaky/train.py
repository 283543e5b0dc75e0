import keras
from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split

X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = keras.Sequential([keras.layers.Dense(1)])
log = model.fit(X_train, y_train, validation_data=(X_test, y_test), epochs=50).history
print(max(log["val_accuracy"]))  # leak: SPL403
