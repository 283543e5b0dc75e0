import json


def dialogues(settings, part):
    rows = json.load(open(settings.dialogue_file))
    if part == "train":
        chosen = rows[300:]
    else:
        chosen = rows[:300]
    return chosen
