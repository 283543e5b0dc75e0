import numpy as np
from sklearn.metrics import accuracy_score
from studies import load, read, train_once

model, X_train, y_train, X_test, y_test = load()
options = read()
for n_epochs in [100, 200]:
    is_watched = options.interval < n_epochs
    scores = []
    for _epoch in range(n_epochs):
        train_once(model, X_train, y_train)
        scores.append(accuracy_score(y_test, np.where(is_watched, model.predict(X_test), 0)))
    print(scores[-1])
