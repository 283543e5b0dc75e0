import glob
import sys
from pathlib import Path

import librosa
import numpy as np

for path in glob.glob("nights/*.wav"):
    sound, rate = librosa.load(path)
    np.savez(f"{sys.argv[1]}/{Path(path).stem}.npz", x=np.split(sound, 100), y=np.load(path + ".stages"))
