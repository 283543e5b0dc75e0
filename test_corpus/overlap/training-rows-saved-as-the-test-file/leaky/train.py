from preparation import divide


def export(table, folder):
    train_rows, test_rows = divide(table)
    train_rows.to_csv(f"{folder}/train.csv")
    train_rows.to_csv(f"{folder}/test.csv")  # leak: SPL201
