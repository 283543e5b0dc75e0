import glob
import json
import os
import subprocess
from pathlib import Path

from sklearn.model_selection import train_test_split

for path in glob.glob("films/*.mp4"):
    subprocess.run(["ffmpeg", "-i", path, f"stills/{Path(path).stem}_%04d.jpg"])
train_files, val_files = train_test_split(os.listdir("stills"))  # leak: SPL601
json.dump({"train": train_files, "val": val_files}, open("sides.json", "w"))
