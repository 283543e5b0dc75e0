from kedro.pipeline import node, pipeline
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def assess(loans):
    X_train, X_test, y_train, y_test = train_test_split(loans[["debt"]], loans["loss"], random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


def create_pipeline():
    return pipeline([node(assess, "loans", None)])
