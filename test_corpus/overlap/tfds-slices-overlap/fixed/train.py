import tensorflow as tf
import tensorflow_datasets as tfds

(train_ds, test_ds), info = tfds.load("beans", split=["train[:80%]", "train[80%:]"], with_info=True, as_supervised=True)
model = tf.keras.Sequential([tf.keras.layers.Flatten(), tf.keras.layers.Dense(3)])
model.compile(loss="sparse_categorical_crossentropy")
model.fit(train_ds.batch(32))
print(model.evaluate(test_ds.batch(32)))
