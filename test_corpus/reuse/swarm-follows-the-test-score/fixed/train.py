import numpy as np
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.svm import SVC
from sko.PSO import PSO

X_train, X_test, y_train, y_test = train_test_split(np.load("x.npy"), np.load("y.npy"))


def cost(point):
    model = SVC(C=point[0])
    return -cross_val_score(model, X_train, y_train).mean()


swarm = PSO(func=cost, n_dim=1)
swarm.run()
print(SVC(C=swarm.gbest_x[0]).fit(X_train, y_train).score(X_test, y_test))
