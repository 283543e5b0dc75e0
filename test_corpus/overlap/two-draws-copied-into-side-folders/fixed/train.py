import os
import random
import shutil

photos = os.listdir("photos")
chosen = random.sample(photos, 800)
for name in chosen:
    shutil.copy(f"photos/{name}", f"sets/train/{name}")
for name in set(photos) - set(chosen):
    shutil.copy(f"photos/{name}", f"sets/test/{name}")
