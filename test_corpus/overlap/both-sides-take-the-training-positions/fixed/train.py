def fit(session, folds, table):
    for train_index, val_index in folds:
        train_rows = table[train_index, :]
        val_rows = table[val_index, :]
        session.run("step", feed_dict={"rows": train_rows})
        print(len(val_index), session.run("accuracy", feed_dict={"rows": val_rows}))
