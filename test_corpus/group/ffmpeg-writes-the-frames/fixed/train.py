import glob
import json
import os
import subprocess
from pathlib import Path

from sklearn.model_selection import train_test_split

for path in glob.glob("films/*.mp4"):
    subprocess.run(["ffmpeg", "-i", path, "-frames:v", "1", f"stills/{Path(path).stem}.jpg"])
train_files, val_files = train_test_split(os.listdir("stills"))
json.dump({"train": train_files, "val": val_files}, open("sides.json", "w"))
