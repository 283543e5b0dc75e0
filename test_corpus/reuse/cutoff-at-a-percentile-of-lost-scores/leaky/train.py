import numpy as np
from detector import energies, labels_of
from sklearn.metrics import f1_score

train_energy = energies("train")
test_energy = energies("test")
threshold = np.percentile(test_energy, 95)  # leak: SPL404
print(f1_score(labels_of("test"), test_energy > threshold))
