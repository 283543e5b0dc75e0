import tensorflow as tf


def records(files):
    return tf.data.TFRecordDataset(files).batch(32)


shards = tf.io.gfile.glob("shards/*.tfrec")
cut = int(0.9 * len(shards))
train_files, val_files = shards[:cut], shards[cut:]
model = tf.keras.Sequential([tf.keras.layers.Dense(1)])
model.fit(records(train_files), validation_data=records(val_files))
