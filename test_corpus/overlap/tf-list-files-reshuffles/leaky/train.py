import tensorflow as tf

files = tf.data.Dataset.list_files("photos/*.jpg")
test, train = files.take(200), files.skip(200)  # leak: SPL202
model = tf.keras.Sequential([tf.keras.layers.Dense(1)])
model.fit(train.batch(32), epochs=5)
print(model.evaluate(test.batch(32)))
