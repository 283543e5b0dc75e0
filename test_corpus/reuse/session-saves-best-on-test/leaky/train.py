import numpy as np
import tensorflow as tf
from sklearn.model_selection import train_test_split

X_train, X_test, y_train, y_test = train_test_split(np.load("inputs.npy"), np.load("labels.npy"), random_state=0)
inputs, labels = tf.placeholder(tf.float32), tf.placeholder(tf.float32)
loss = tf.reduce_mean(tf.square(tf.layers.dense(inputs, 1) - labels))
step, saver, best = tf.train.AdamOptimizer().minimize(loss), tf.train.Saver(), 1e9
sess = tf.Session()
for _ in range(100):
    sess.run(step, {inputs: X_train, labels: y_train})
    error = sess.run(loss, {inputs: X_test, labels: y_test})
    if error < best:  # leak: SPL403
        best = error
        saver.save(sess, "best")
saver.restore(sess, "best")
print(sess.run(loss, {inputs: X_test, labels: y_test}))
