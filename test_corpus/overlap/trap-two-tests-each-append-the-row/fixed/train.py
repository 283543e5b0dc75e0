import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

X, y = [], []
for _, review in pd.read_csv("reviews.csv").iterrows():
    if review.stars > 3:
        X.append(review.text)
        y.append(1)
    if review.stars < 3:
        X.append(review.text)
        y.append(0)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
