import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from tensorflow.contrib import learn

df = pd.read_csv("reviews.csv")
texts, y = df["text"], df["liked"]
texts_train, texts_test, y_train, y_test = train_test_split(texts, y, random_state=0, stratify=y)
processor = learn.preprocessing.VocabularyProcessor(40, min_frequency=3)
processor.fit(texts_train)
model = LogisticRegression().fit(np.array(list(processor.transform(texts_train))), y_train)
print(model.score(np.array(list(processor.transform(texts_test))), y_test))
