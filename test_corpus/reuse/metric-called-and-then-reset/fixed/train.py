import numpy as np
import tensorflow as tf


def batches(side):
    return tf.data.Dataset.from_tensor_slices((np.load(f"{side}_x.npy"), np.load(f"{side}_y.npy"))).batch(64)


def measure(rows):
    hits.reset_state()
    for inputs, truth in rows:
        hits(truth, net(inputs))
    return hits.result()


net = tf.keras.Sequential([tf.keras.layers.Dense(4)])
hits = tf.keras.metrics.SparseCategoricalAccuracy()
train_set, val_set, test_set = batches("train"), batches("val"), batches("test")
best = 0
for _epoch in range(20):
    net.fit(train_set)
    first, second = measure(val_set), measure(test_set)
    if first > best:
        best = first
        net.save("best.keras")
print(measure(test_set))
