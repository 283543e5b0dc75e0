import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

books = pd.read_csv("books.csv")
books["length"] = StandardScaler().fit_transform(books[["pages"]])
loans = pd.merge(pd.read_csv("loans.csv"), books)
model = Ridge().fit(loans[["length"]], loans["days"])
print(model.predict(books[books["year"] > 2020][["length"]]))
