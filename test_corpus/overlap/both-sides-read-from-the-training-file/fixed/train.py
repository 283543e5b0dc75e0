from studio import Experiment, read_pairs


def run(folder):
    train_x, train_y = read_pairs(f"{folder}/train.tsv")
    test_x, test_y = read_pairs(f"{folder}/test.tsv")
    Experiment().run(train_x, train_y, test_x, test_y)


run("corpus")
