from affect import DEAPDataset
from sklearn.model_selection import GroupKFold, cross_val_score
from sklearn.svm import SVC

X, y, people = DEAPDataset().arrays()
print(cross_val_score(SVC(), X, y, groups=people, cv=GroupKFold(5)))
