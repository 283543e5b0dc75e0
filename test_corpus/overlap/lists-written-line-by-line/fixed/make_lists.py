import glob
import random

photos = glob.glob("faces/*.jpg")
random.Random(0).shuffle(photos)
cut = int(0.8 * len(photos))

with open("train.txt", "w") as file:
    for photo in photos[:cut]:
        file.write(f"{photo} {photo[-6:-4]}\n")
with open("test.txt", "w") as file:
    for photo in photos[cut:]:
        file.write(f"{photo} {photo[-6:-4]}\n")
