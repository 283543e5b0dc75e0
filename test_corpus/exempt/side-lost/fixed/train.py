import torch
from sklearn.linear_model import SGDClassifier
from store import labels_of, neighbours, open_store

store = open_store()
test_view = store
train_part, valid_part = store[:800], store[800:]
model, best = SGDClassifier(), 0
for epoch in range(20):
    model.partial_fit(train_part, labels_of("early"))
    sampled = store.iloc[neighbours()]
    accuracy = model.score(sampled, labels_of("middle"))
    if accuracy > best:
        best = accuracy
        torch.save(model, f"best-{epoch}.pt")
