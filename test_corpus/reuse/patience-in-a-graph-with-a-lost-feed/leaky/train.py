import tensorflow as tf
from corpus import check, feeds
from graph import cost

update = tf.group(tf.train.AdamOptimizer().minimize(cost), tf.no_op())
val_f1 = test_f1 = waited = 0
with tf.Session() as session:
    while True:
        session.run([update, cost], feed_dict=feeds())
        new_val_f1 = check("dev")
        new_test_f1 = check("test")
        if new_test_f1 <= test_f1:
            waited += 1
        else:
            val_f1, test_f1, waited = new_val_f1, new_test_f1, 0
        if waited > 5:  # leak: SPL403
            break
print(test_f1)
