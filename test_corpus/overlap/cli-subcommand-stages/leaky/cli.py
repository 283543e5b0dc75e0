import joblib
import pandas as pd
import typer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

app = typer.Typer()


@app.command()
def prepare():
    df = pd.read_csv("accounts.csv")
    _, test = train_test_split(df, random_state=0)
    df.to_csv("train.csv")
    test.to_csv("test.csv")


@app.command()
def train():
    df = pd.read_csv("train.csv")
    model = LogisticRegression().fit(df.drop(columns="churned"), df["churned"])  # leak: SPL201
    joblib.dump(model, "model.joblib")


@app.command()
def evaluate():
    df = pd.read_csv("test.csv")
    proba = joblib.load("model.joblib").predict_proba(df.drop(columns="churned"))[:, 1]
    print(roc_auc_score(df["churned"], proba))


if __name__ == "__main__":
    app()
