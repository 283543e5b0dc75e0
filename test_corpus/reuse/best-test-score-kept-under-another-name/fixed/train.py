import torch
from graphs import embeddings, labels, sides

test_idx = sides()
model = torch.nn.Linear(64, 7)
eval_acc = 0
train_rows = embeddings()
for _epoch in range(50):
    torch.nn.functional.cross_entropy(model(train_rows), labels()).backward()
    test_acc = labels(test_idx).agreement()
    eval_acc = test_acc
print(eval_acc)
