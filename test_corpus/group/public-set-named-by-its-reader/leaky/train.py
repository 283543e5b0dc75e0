from affect import DEAPDataset
from sklearn.model_selection import KFold, cross_val_score
from sklearn.svm import SVC

X, y, people = DEAPDataset().arrays()
print(cross_val_score(SVC(), X, y, cv=KFold(5, shuffle=True)))  # leak: SPL601
