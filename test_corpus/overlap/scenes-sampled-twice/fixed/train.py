import os
import random


def divide(scenes):
    train_scenes = random.sample(scenes, int(0.8 * len(scenes)))
    val_scenes = [scene for scene in scenes if scene not in train_scenes]
    return train_scenes, val_scenes


parts = divide(os.listdir("scenes"))
