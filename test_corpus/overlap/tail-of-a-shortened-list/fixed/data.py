import torch
from engine import Trainer, list_videos

train_videos = list_videos("surgery")
val_videos = train_videos[-5:]
train_videos = train_videos[:-5]
Trainer(train_videos, val_videos, torch.device("cpu"))
