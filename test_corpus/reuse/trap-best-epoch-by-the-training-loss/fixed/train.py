import keras
import pandas as pd
from sklearn.model_selection import train_test_split

table = pd.read_csv("beats.csv")
X_train, X_test, y_train, y_test = train_test_split(table.drop(columns="kind"), table["kind"], random_state=0)
logs = []
for seed in range(3):
    keras.utils.set_random_seed(seed)
    model = keras.Sequential([keras.layers.Dense(1)])
    model.compile(loss="mse")
    logs.append(model.fit(X_train, y_train, epochs=20, validation_data=(X_test, y_test)).history)
log = pd.concat([pd.DataFrame(each) for each in logs])
best_row = log["loss"].idxmin()
print(best_row)
