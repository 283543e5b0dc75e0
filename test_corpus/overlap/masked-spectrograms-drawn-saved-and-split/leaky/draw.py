import os

import librosa
import matplotlib.pyplot as plt

for number, name in enumerate(os.listdir("clips")):
    signal, rate = librosa.load(os.path.join("clips", name))
    plt.imshow(librosa.feature.melspectrogram(y=signal, sr=rate))
    plt.savefig(f"pictures/{number}.png")
    plt.imshow(librosa.feature.melspectrogram(y=signal * 0.5, sr=rate))
    plt.savefig(f"pictures/{number}_quiet.png")  # leak: SPL203
