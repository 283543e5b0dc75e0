import json


def dialogues(settings, part):
    rows = json.load(open(settings.dialogue_file))[part]
    if part != "train":
        rows = rows[:300]
    return rows


def recordings(listing, part):
    names = open(listing).readlines()
    if part == "train":
        names = names[:20000]
    else:
        names = names[:2000]
    return names


def excerpt(recording, part):
    if part == "train":
        samples = recording[:48000]
    else:
        samples = recording[8000:56000]
    return samples
