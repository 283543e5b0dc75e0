def listed_scans(root, part):
    if part == "train":
        listing = f"{root}/train.txt"
    elif part == "val":
        listing = f"{root}/val.txt"
    elif part == "test":
        listing = f"{root}/train.txt"  # leak: SPL201
    return open(listing).readlines()
