import matplotlib.pyplot as plt
import numpy as np
from sklearn.cluster import KMeans
from sklearn.neighbors import KernelDensity

points = np.load("points.npy")
clusters = KMeans(3).fit(points)
inside, outside = points[clusters.labels_ == 0], points[clusters.labels_ != 0]
density = KernelDensity().fit(inside)
plt.axhline(np.max(density.score_samples(outside)))
