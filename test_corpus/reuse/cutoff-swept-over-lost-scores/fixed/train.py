import numpy as np
from detector import energies, labels_of
from sklearn.metrics import f1_score

val_scores = energies("val")
val_labels = labels_of("val")
best = 0.0
for threshold in np.linspace(0, 1, 50):
    flagged = val_scores > threshold
    f1 = 2 * np.sum(flagged * val_labels) / (np.sum(flagged) + np.sum(val_labels))
    if f1 > best:
        best, chosen = f1, threshold
print(f1_score(labels_of("test"), energies("test") > chosen))
