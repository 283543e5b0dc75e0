import torch
from domains import Network, load_names
from sklearn.metrics import accuracy_score

model, best_acc = Network(), 0
test_set = torch.load("test.pt")
for epoch in range(10):
    model.fit()
    results = {}
    for name in load_names():
        results[name + "_acc"] = accuracy_score(test_set.y, model.predict(test_set.x))
    if results["valid_acc"] > best_acc:
        best_acc = results["valid_acc"]
    print(epoch, best_acc)
