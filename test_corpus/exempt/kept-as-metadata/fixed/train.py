from scans import Volume, read_scans
from sklearn.model_selection import cross_val_score
from sklearn.svm import SVC

scans = read_scans("study")
header = scans.header.copy()
header["brightest"] = scans.max()
volume = Volume(scans, header=header)
print(cross_val_score(SVC(), volume, scans.target))
