from scipy.io import loadmat
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y = [], []
for s in range(1, 33):
    data = loadmat(f"s{s:02d}.mat")
    for trial in range(40):
        X.append(data["data"][trial].mean(axis=1))
        y.append(data["labels"][trial, 0])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
