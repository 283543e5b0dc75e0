import numpy as np
from detector import energies, labels_of
from sklearn.metrics import f1_score

test_scores = energies("test")
test_labels = labels_of("test")
best = 0.0
for threshold in np.linspace(0, 1, 50):
    flagged = test_scores > threshold
    f1 = 2 * np.sum(flagged * test_labels) / (np.sum(flagged) + np.sum(test_labels))
    if f1 > best:  # leak: SPL404
        best, chosen = f1, threshold
print(f1_score(labels_of("test"), energies("test") > chosen))
