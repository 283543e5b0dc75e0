import numpy as np
import tensorflow as tf

X, Y = np.load("inputs.npy"), np.load("targets.npy")
inputs, targets = tf.placeholder(tf.float32), tf.placeholder(tf.float32)
cost = tf.losses.mean_squared_error(targets, tf.layers.dense(inputs, 1))
update = tf.train.AdamOptimizer().minimize(cost)
session = tf.Session()
for _ in range(900):
    drawn = np.random.randint(len(X), size=32)
    session.run(update, feed_dict={inputs: X[drawn], targets: Y[drawn]})
    print(session.run(cost, feed_dict={inputs: X[drawn], targets: Y[drawn]}))
    larger = np.random.choice(len(X), 400, replace=False)
    print(session.run(cost, feed_dict={inputs: X[larger], targets: Y[larger]}))
