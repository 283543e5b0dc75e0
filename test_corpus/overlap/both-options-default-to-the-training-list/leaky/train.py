import argparse

from studio import Trainer


def options():
    parser = argparse.ArgumentParser()
    parser.add_argument("--train_list", default="lists/train.txt")
    parser.add_argument("--val_list", default="lists/train.txt")  # leak: SPL201
    return parser.parse_args()


Trainer(options()).go()
