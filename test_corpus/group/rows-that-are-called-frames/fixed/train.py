import numpy as np


def split_video(frame_numbers):
    order = np.arange(len(frame_numbers))
    train_frames = frame_numbers[order[:700]]
    val_frames = frame_numbers[order[700:850]]
    test_frames = frame_numbers[order[850:]]
    np.savez("sides.npz", train_frames, val_frames, test_frames)


split_video(np.load("annotated.npy"))
