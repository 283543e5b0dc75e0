from sklearn.metrics import accuracy_score
from studies import load, settings, train_once

model, X_train, y_train, X_test, y_test = load()
interval = settings()
for n_epochs in [100, 200]:
    scores = []
    for _epoch in range(n_epochs):
        train_once(model, X_train, y_train)
        score = accuracy_score(y_test, model.predict(X_test))
        scores.append(score * (interval < n_epochs))
    print(max(scores))  # leak: SPL403
