import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

kept_x, kept_y, held_x, held_y = [], [], [], []
for number in range(12):
    archive = np.load(f"eeg/subject_{number}.npz")
    X_a, X_b, y_a, y_b = train_test_split(archive["x"], archive["y"], random_state=0)
    print(SVC().fit(X_a, y_a).score(X_b, y_b))
