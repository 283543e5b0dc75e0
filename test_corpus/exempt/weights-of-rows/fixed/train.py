import numpy as np
from graphs import read_graph, run_epochs
from sklearn.linear_model import Ridge


def shares(picked):
    return picked / np.count_nonzero(picked)


train_nodes, test_nodes = read_graph("train"), read_graph("test")
run_epochs(Ridge(), shares(train_nodes), shares(test_nodes))
