import os
import random


def divide(scenes):
    train_scenes = random.sample(scenes, int(0.8 * len(scenes)))
    val_scenes = random.sample(scenes, int(0.2 * len(scenes)))  # leak: SPL202
    return train_scenes, val_scenes


parts = divide(os.listdir("scenes"))
