import pandas as pd
from gensim.models import Word2Vec


def main():
    orders = pd.read_json("orders.json")
    train_orders = orders.sample(frac=0.75)
    test_orders = orders.drop(train_orders.index)
    model = Word2Vec(train_orders["goods"])
    print(sum(goods[-1] in dict(model.wv.most_similar(goods[:-1])) for goods in test_orders["goods"]))


main()
