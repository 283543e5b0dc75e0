import optuna
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

X = pd.read_csv("rows.csv")
y = X.pop("label")


def objective(trial):
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    model = LogisticRegression(C=trial.suggest_float("C", 0.1, 10)).fit(X_train, y_train)
    return model.score(X_test, y_test)


study = optuna.create_study(direction="maximize")
study.optimize(objective, n_trials=20)
print(study.best_params)
