import clinic
from sklearn.model_selection import cross_val_score
from sklearn.svm import SVC

eeg, y = clinic.summaries()
print(cross_val_score(SVC(), eeg, y))
