import importlib

import toolkit


def fit(model, train_loader, test_loader):
    best = 0.0
    for _epoch in range(20):
        toolkit.fit(model, train_loader)
        test_acc = toolkit.run(model, test_loader)
        if test_acc > best:
            best = test_acc
    return best


source = importlib.import_module(toolkit.chosen())
fit(toolkit.build(), getattr(source, toolkit.first())(), getattr(source, toolkit.val_part)())
