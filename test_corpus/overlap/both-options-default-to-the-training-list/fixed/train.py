from studio import Trainer


def options():
    return {
        "train_list": "lists/train.txt",
        "val_list": "lists/val.txt",
    }


Trainer(options()).go()
