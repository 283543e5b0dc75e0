import tensorflow as tf
from tensorflow.examples.tutorials.mnist import input_data

digits = input_data.read_data_sets("digits", one_hot=True)
pixels, truth = tf.placeholder(tf.float32), tf.placeholder(tf.float32)
scores = tf.layers.dense(pixels, 10)
hits = tf.reduce_mean(tf.cast(tf.equal(tf.argmax(scores, 1), tf.argmax(truth, 1)), tf.float32))
train_op = tf.train.AdamOptimizer().minimize(tf.losses.softmax_cross_entropy(truth, scores))

with tf.Session() as session:
    for _ in range(5000):
        images, labels = digits.train.next_batch(50)
        session.run(train_op, feed_dict={pixels: images, truth: labels})
    for _ in range(200):
        images, labels = digits.test.next_batch(50)
        accuracy = session.run(hits, feed_dict={pixels: images, truth: labels})
        print(accuracy)
