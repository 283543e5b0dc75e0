import matplotlib.pyplot as plt
import torch
from sklearn.datasets import load_wine
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import train_test_split

X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
net = torch.nn.Linear(13, 3)
for _ in range(20):
    torch.nn.functional.cross_entropy(net(X_train), y_train).backward()
    counts = confusion_matrix(y_test, net(X_test).argmax(1))
    half = counts.max() / 2
    for row in range(3):
        plt.text(row, row, counts[row, row], color="white" if counts[row, row] > half else "black")
