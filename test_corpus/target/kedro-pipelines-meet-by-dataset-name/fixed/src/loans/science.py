from kedro.pipeline import node, pipeline
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def cut(table, options):
    return train_test_split(table[options["features"]], table["loss"], random_state=0)


def fit(X, y):
    return Ridge().fit(X, y)


def report(model, X, y):
    print(model.score(X, y))


def create_pipeline(**kwargs):
    scoring = pipeline([node(report, {"model": "model", "X": "X_test", "y": "y_test"}, None)])
    return scoring + pipeline(
        [
            node(func=fit, inputs=["X_train", "y_train"], outputs="model"),
            node(cut, ["loans", "params:model"], ["X_train", "X_test", "y_train", "y_test"]),
        ]
    )
