import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import train_test_split

posts = pd.read_csv("posts.csv", header=None)
first, second = train_test_split(posts, random_state=0)
words = TfidfVectorizer().fit(posts[2])  # leak: SPL101
model = RandomForestClassifier().fit(words.transform(first[2]), first[0])
print(model.score(words.transform(second[2]), second[0]))
