from toolkit import Saver, build, loaders, run_epoch, validate

model = build()
train_loader, val_loader, test_loader = loaders()
saver = Saver(model)
for epoch in range(30):
    run_epoch(model, train_loader).backward()
    top1 = validate(model, val_loader)
    best_top1, best_epoch = saver.save_checkpoint(epoch, metric=top1)
print(best_top1)
