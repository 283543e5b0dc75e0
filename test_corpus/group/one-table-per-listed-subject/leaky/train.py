import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.DataFrame()
for subject in ["S2", "S3", "S4"]:
    part = pd.read_csv(f"{subject}.csv")
    df = pd.concat([df, part])
X, y = df[["eda", "temp"]], df["stress"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # leak: SPL601
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
