import torch
from engine import Trainer, list_videos

train_videos = list_videos("surgery")
train_videos = train_videos[:-5]
val_videos = train_videos[-5:]  # leak: SPL201
Trainer(train_videos, val_videos, torch.device("cpu"))
