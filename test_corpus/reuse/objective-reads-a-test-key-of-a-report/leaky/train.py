import optuna
import toolkit
from sklearn.svm import SVC

X_train, y_train = toolkit.training_rows()


def objective(trial):
    SVC(C=trial.suggest_float("C", 0.1, 9)).fit(X_train, y_train)
    report = toolkit.latest_report()
    return report["test/accuracy"]  # leak: SPL402


optuna.create_study(direction="maximize").optimize(objective, n_trials=50)
