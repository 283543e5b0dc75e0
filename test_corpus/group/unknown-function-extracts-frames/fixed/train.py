import glob

import orchard
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y = [], []
for path in glob.glob("films/*.mp4"):
    X.append(orchard.extract_frames(path))
    y.append(orchard.label_of(path))
X_train, X_test, y_train, y_test = train_test_split(X, y)
print(RandomForestClassifier().fit(X_train, y_train).score(X_test, y_test))
