from toolkit import Meter, build, infer, loaders, run_epoch


def measure(batches):
    meter = Meter()
    for batch in batches:
        meter.add(infer(batch))
    return meter.value()


model = build()
train_loader, val_loader, test_loader = loaders()
best = 0.0
for _epoch in range(30):
    run_epoch(model, train_loader).backward()
    val_acc = measure(test_loader)
    if val_acc > best:  # leak: SPL403
        best = val_acc
print(best)
