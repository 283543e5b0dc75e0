import torch
from engine import Trainer


def divide(count, kept_share, held_share):
    kept, held = int(count * kept_share), int(count * held_share)
    order = torch.randperm(count)
    return {"train": order[:kept], "valid": order[kept : held + kept], "test": order[held + kept :]}


Trainer()
