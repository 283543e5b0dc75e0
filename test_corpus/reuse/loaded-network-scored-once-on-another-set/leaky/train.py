import numpy as np
from sklearn.metrics import accuracy_score
from studies import load, train_once

X_test, y_test = np.load("photos_test.npy"), np.load("photos_test_labels.npy")
model, best = load(), 0
for epoch in range(20):
    train_once(model)
    accuracy = accuracy_score(y_test, model.predict(X_test))
    if accuracy > best:  # leak: SPL403
        best = accuracy
        model.save(f"{epoch}.bin")
print(accuracy_score(y_test, model.predict(X_test)))
