import numpy as np
import pandas as pd
import tensorflow as tf

levels = pd.read_csv("river.csv")
steps = tf.placeholder(tf.float32, [None, None, 3])
wanted = tf.placeholder(tf.float32, [None, 3])
memory = tf.placeholder(tf.float32, [None, 16])
outputs, state = tf.nn.dynamic_rnn(tf.nn.rnn_cell.GRUCell(16), steps, initial_state=memory)
forecast = tf.layers.dense(outputs[-1], 3)
update = tf.train.AdamOptimizer().minimize(tf.reduce_mean(tf.square(wanted - forecast)))

session = tf.Session()
session.run(tf.global_variables_initializer())
blank = np.zeros((1, 16))
session.run(update, feed_dict={steps: levels.values, wanted: levels.shift(-1).values, memory: blank})

_, warmed = session.run([forecast, state], feed_dict={steps: levels.iloc[:900].values, memory: blank})
print(session.run(forecast, feed_dict={steps: levels.iloc[900:].values, memory: warmed}))
