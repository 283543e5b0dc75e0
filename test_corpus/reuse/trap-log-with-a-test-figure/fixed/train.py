import torch
from speech import Recogniser, test, train

model = Recogniser()
best_loss = 1e9
for epoch in range(20):
    loss = train(model)
    test_acc = test(model)
    stats = {"loss": loss, "acc": test_acc}
    if stats["loss"] < best_loss:
        best_loss = loss
        torch.save(model, f"best-{epoch}.pt")
