def listed_scans(root, part):
    if part == "train":
        listing = f"{root}/train.txt"
    elif part == "val":
        listing = f"{root}/val.txt"
    elif part == "test":
        listing = f"{root}/test.txt"
    return open(listing).readlines()
