import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import train_test_split

posts = pd.read_csv("posts.csv").drop(3)
X_train, X_val = train_test_split(posts, random_state=0)
cv = CountVectorizer()
X_train_cv = cv.fit_transform(X_train["text"])
print(cv.transform(X_val["text"]).sum())
cv = CountVectorizer()
final_cv = cv.fit_transform(posts["text"])
