import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split
from tokenizers import Tokenizer, models

table = pd.read_csv("posts.csv")
train, test = train_test_split(table)
tokenizer = Tokenizer(models.BPE())
tokenizer.train_from_iterator(table["text"])  # leak: SPL101
X_train, y_train = tokenizer.encode_batch(train["text"]), train["label"]
X_test, y_test = tokenizer.encode_batch(test["text"]), test["label"]
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
