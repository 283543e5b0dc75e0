import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

kept_x, kept_y, held_x, held_y = [], [], [], []
for number in range(12):
    archive = np.load(f"eeg/subject_{number}.npz")
    X_a, X_b, y_a, y_b = train_test_split(archive["x"], archive["y"], random_state=0)  # leak: SPL601
    kept_x.append(X_a)
    kept_y.append(y_a)
    held_x.append(X_b)
    held_y.append(y_b)

model = SVC().fit(np.concatenate(kept_x), np.concatenate(kept_y))
print(model.score(np.concatenate(held_x), np.concatenate(held_y)))
