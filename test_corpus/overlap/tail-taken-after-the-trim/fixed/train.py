import numpy as np


class Curves:
    def __init__(self):
        curves = np.load("curves.npy")
        self.curves_train = curves[:-200]
        self.curves_val = curves[-200:]


store = Curves()
