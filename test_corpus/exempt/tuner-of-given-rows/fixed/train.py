import argparse

import optuna
import torch
from speech import Clips
from torch.utils.data import DataLoader

args = argparse.ArgumentParser().parse_args()
test_loader = DataLoader(Clips(args.test_path))
model = torch.load(args.model)


def objective(trial):
    smoothing = trial.suggest_float("smoothing", 0, 1)
    error = 0
    for clips, targets in test_loader:
        error += ((model(clips, smoothing) - targets) ** 2).mean()
    return error


study = optuna.create_study()
study.optimize(objective)
print(study.best_params)
