from studio import build, evaluate, fit_epoch, make_loaders


def run(model, train_loader, val_loader):
    for epoch in range(9):
        fit_epoch(model, train_loader)
        val_loss = evaluate(model, train_loader)  # leak: SPL201
        print(epoch, val_loss)
    model.plot_examples(val_loader)


run(build(), *make_loaders("scans"))
