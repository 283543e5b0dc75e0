import numpy as np
from sklearn.svm import SVC

subjects, labels = [], []
for number in range(15):
    session = np.load(f"{number}.npz")
    bands = session["bands"]
    subjects.append(bands / bands.std(axis=0))
    labels.append(session["mood"])
for held in range(15):
    X_train = np.concatenate([subjects[at] for at in range(15) if at != held])
    y_train = np.concatenate([labels[at] for at in range(15) if at != held])
    print(SVC().fit(X_train, y_train).score(subjects[held], labels[held]))
