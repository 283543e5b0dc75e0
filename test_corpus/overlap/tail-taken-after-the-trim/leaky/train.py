import numpy as np


class Curves:
    def __init__(self):
        curves = np.load("curves.npy")
        self.curves_train = curves[:-200]
        self.curves_val = self.curves_train[-200:]  # leak: SPL201


store = Curves()
