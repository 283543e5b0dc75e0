from harness import evaluate, log, run_epoch


def fit(model, train_loader, val_loader=None):
    run_epoch(model, train_loader)
    if val_loader is not None:
        test_loss = evaluate(model, val_loader)
        log(test_loss, val_loader)
