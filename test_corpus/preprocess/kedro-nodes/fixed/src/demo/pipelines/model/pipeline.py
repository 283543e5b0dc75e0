from kedro.pipeline import Pipeline, node

from .nodes import evaluate_model, scale_features, split_data, train_model


def create_pipeline(**kwargs) -> Pipeline:
    return Pipeline(
        [
            node(scale_features, ["accounts", "params:model"], "scaled"),
            node(split_data, ["scaled", "params:model"], ["X_train", "X_test", "y_train", "y_test"]),
            node(train_model, ["X_train", "y_train"], "classifier"),
            node(evaluate_model, ["classifier", "X_test", "y_test"], "metrics"),
        ]
    )
