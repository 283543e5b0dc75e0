import torch
from graphs import build, measure, train_once

model = build()
optimizer = torch.optim.Adam(model.parameters())
eval_acc = best_val_acc = 0
for _epoch in range(50):
    train_once(model, optimizer)
    val_acc = measure(model, "val")
    test_acc = measure(model, "test")
    if val_acc >= best_val_acc:
        best_val_acc = val_acc
        eval_acc = test_acc
print(eval_acc)
