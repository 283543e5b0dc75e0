import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

sound, text, y = np.load("sound.npy"), np.load("text.npy"), np.load("moods.npy")
text = StandardScaler().fit(np.load("lexicon.npy")).transform(text)
X = np.hstack([sound, text])
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
