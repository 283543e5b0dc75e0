import numpy as np
import tensorflow.compat.v1 as tf
from sklearn.model_selection import train_test_split

X, y = np.load("inputs.npy"), np.load("labels.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
inputs, labels = tf.placeholder(tf.float32), tf.placeholder(tf.float32)
loss = tf.reduce_mean(tf.square(tf.layers.dense(inputs, 1) - labels))
step = tf.train.AdamOptimizer().minimize(loss)
with tf.Session() as sess:
    sess.run(tf.global_variables_initializer())
    for _ in range(100):
        sess.run([step, loss], feed_dict={inputs: X, labels: y})  # leak: SPL201
    print(loss.eval(feed_dict={inputs: X_test, labels: y_test}))
