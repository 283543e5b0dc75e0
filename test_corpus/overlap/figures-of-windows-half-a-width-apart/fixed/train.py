import numpy as np
import orchard
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

width = orchard.options().width
signal = np.load("signal.npy")
X, y = [], []
for start in range(0, len(signal) - width, width // 2):
    window = signal[start : start + width]
    figures = np.zeros(2)
    figures[0] = window.mean()
    figures[1] = window.std()
    X.append(figures)
    y.append(orchard.label_at(start))
X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
print(RandomForestClassifier().fit(X_train, y_train).score(X_test, y_test))
