import numpy as np
import torch
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, y = torch.tensor(np.load("spectra.npy")), np.load("kinds.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
encoder = torch.nn.Linear(64, 8)
optimizer = torch.optim.Adam(encoder.parameters())
for _ in range(50):
    optimizer.zero_grad()
    codes = encoder(X)  # leak: SPL101
    (-codes.var()).backward()
    optimizer.step()
with torch.no_grad():
    print(SVC().fit(encoder(X_train), y_train).score(encoder(X_test), y_test))
