train_root: photos/train
val_root: photos/test
