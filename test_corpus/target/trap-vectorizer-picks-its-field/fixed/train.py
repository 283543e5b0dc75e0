import pandas as pd
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

adverts = pd.read_csv("adverts.csv")
y = adverts["rent"]
X = HashingVectorizer(preprocessor=lambda advert: advert[0].lower()).transform(adverts.values)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
