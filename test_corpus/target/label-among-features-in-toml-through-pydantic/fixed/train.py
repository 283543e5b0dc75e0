import pandas as pd
import tomllib
from pydantic import BaseModel, Field
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


class Columns(BaseModel):
    features: list[str] = Field(default_factory=list)
    label: str


with open("settings.toml", "rb") as file:
    columns = Columns.model_validate(tomllib.load(file)["columns"])
table = pd.read_csv("loans.csv")
X_train, X_test, y_train, y_test = train_test_split(table[columns.features], table[columns.label], random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
