import os
import random


def scans(folder, part):
    names = os.listdir(folder)
    random.shuffle(names)  # leak: SPL202
    if part in ("val", "test"):
        return names[:200]
    return names[200:] if part in ("train", "training") else names
