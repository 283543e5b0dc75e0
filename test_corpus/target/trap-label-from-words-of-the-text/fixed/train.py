import pandas as pd
import textblob
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

posts = pd.read_csv("posts.csv")
posts["angry"] = posts["text"].apply(lambda text: 1 if "!!" in text else 0)
posts["mood"] = [textblob.TextBlob(text).polarity for text in posts["text"]]
model = LogisticRegression().fit(TfidfVectorizer().fit_transform(posts["text"]), posts["angry"])
other = LogisticRegression().fit(posts[["text"]], posts["mood"])
