def fit(task, model):
    train_iterator, val_iterator = task.iterators()
    for _ in range(100):
        task.train_step(next(train_iterator), model)
        task.validation_step(next(val_iterator), model)
