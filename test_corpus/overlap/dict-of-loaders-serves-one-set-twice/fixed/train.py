def loaders(serve, train_set, val_set, model):
    model.fit(train_set, val_set)
    return {"train": serve.loader(train_set), "val": serve.loader(val_set)}
