import numpy as np
from project import backend
from sklearn.linear_model import Ridge
from sklearn.preprocessing import scale

x, y = scale(np.load("x.npy")), np.load("y.npy")
real, imaginary = backend().split(x, 2, axis=-1)
Ridge().fit(real * imaginary, y)
