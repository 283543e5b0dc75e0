import os

import numpy as np
import tensorflow as tf

names = sorted(os.listdir("scans"))
cut = int(0.8 * len(names))


def examples(part):
    for at in range(len(part)):
        yield np.load(names[at])


train_set = tf.data.Dataset.from_generator(lambda: examples(names[:cut]))
val_set = tf.data.Dataset.from_generator(lambda: examples(names[cut:]))
net = tf.keras.Sequential()
net.fit(train_set.batch(8), validation_data=val_set.batch(8))  # leak: SPL201
