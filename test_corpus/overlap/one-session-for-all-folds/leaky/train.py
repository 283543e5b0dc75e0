import numpy as np
import tensorflow as tf
from sklearn.model_selection import KFold

X, Y = np.load("inputs.npy"), np.load("targets.npy")
inputs, targets = tf.placeholder(tf.float32), tf.placeholder(tf.float32)
cost = tf.losses.mean_squared_error(targets, tf.layers.dense(inputs, 1))
update = tf.train.AdamOptimizer().minimize(cost)
start = tf.group(tf.global_variables_initializer(), tf.local_variables_initializer())
session = tf.Session()
session.run(start)
for kept, left in KFold(4).split(X):
    session.run(update, feed_dict={inputs: X[kept], targets: Y[kept]})  # leak: SPL201
    print(session.run(cost, feed_dict={inputs: X[left], targets: Y[left]}))
