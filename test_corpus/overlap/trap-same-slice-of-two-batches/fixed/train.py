def fit(session, first, second):
    for batch in first:
        train_rows = batch[:32]
        session.run("step", feed_dict={"rows": train_rows})
    for batch in second:
        val_rows = batch[:32]
        print(session.run("accuracy", feed_dict={"rows": val_rows}))
