import json


def dialogues(settings, part):
    rows = json.load(open(settings.dialogue_file))
    if part == "train":
        chosen = rows
    else:
        chosen = rows[:300]  # leak: SPL201
    return chosen
