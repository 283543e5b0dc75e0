import pickle


def count_words(reviews):
    counts = {}
    for review in reviews:
        for word in review:
            counts[word] = counts.get(word, 0) + 1  # leak: SPL101
    return counts


X_train = pickle.load(open("train.pkl", "rb"))
X_test = pickle.load(open("test.pkl", "rb"))
vocab = count_words([*X_train, *X_test])
