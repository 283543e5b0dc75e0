import archive
import numpy as np


def loudness(audio):
    chunks = []
    for start in range(0, len(audio), 512):
        chunks.append(audio[start : start + 512].std())
    return np.mean(chunks), np.std(chunks)


np.save(archive.target(), archive.apply(loudness))
