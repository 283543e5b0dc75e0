import numpy as np
from sklearn.linear_model import LogisticRegression
from tensorflow import keras

train, test = np.load("signals_train.npy"), np.load("signals_test.npy")
train_labels, test_labels = np.load("labels_train.npy"), np.load("labels_test.npy")
level = np.mean(train)
encoder = keras.models.load_model("encoder.keras")
train_codes = encoder.predict(train - level)
test_codes = encoder.predict(test - level)
head = LogisticRegression().fit(train_codes, train_labels)
print(head.score(test_codes, test_labels))
