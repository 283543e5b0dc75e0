import numpy as np
import tensorflow as tf
from network import auc, keep, rates, step, x

X_train = np.load("train.npy")
keep_prob_test = np.ones_like(rates)
session = tf.Session()
best_auc = 0
for epoch in range(30):
    session.run(step, feed_dict={x: X_train})
    score = session.run(auc, feed_dict={keep: keep_prob_test})
    print(epoch, score)
    if score < best_auc:
        break
    best_auc = score
print(best_auc)
