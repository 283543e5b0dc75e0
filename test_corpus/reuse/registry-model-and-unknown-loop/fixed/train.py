from toolkit import build, fit, loaders, measure_accuracy, save_checkpoint

train_loader, val_loader, test_loader = loaders()
model = build("wide")
best = 0.0
for _epoch in range(90):
    fit(model, train_loader)
    top1 = measure_accuracy(model, val_loader)
    save_checkpoint(model, is_best=top1 > best)
    best = max(best, top1)
print(measure_accuracy(model, test_loader))
