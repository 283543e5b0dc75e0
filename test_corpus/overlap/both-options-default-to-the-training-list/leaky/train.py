from studio import Trainer


def options():
    return {
        "train_list": "lists/train.txt",
        "val_list": "lists/train.txt",  # leak: SPL201
    }


Trainer(options()).go()
