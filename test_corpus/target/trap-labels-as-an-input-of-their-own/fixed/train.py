import keras
import pandas as pd
from margins import build_layers
from sklearn.model_selection import train_test_split

faces = pd.read_csv("faces.csv")
X_train, X_test, y_train, y_test = train_test_split(faces[["eyes", "nose"]], faces["person"], random_state=0)
model = keras.Model(*build_layers())
model.fit([X_train, y_train], y_train)
print(model.evaluate([X_test, y_test], y_test))
