import glob
from pathlib import Path

import librosa
import numpy as np

for path in glob.glob("nights/*.wav"):
    sound, rate = librosa.load(path)
    np.savez(f"stretches/{Path(path).stem}.npz", x=np.split(sound, 100))
