import ledger
from sklearn.linear_model import Ridge

orders = ledger.fetch_orders()
train = orders[:800]
test = orders[800:]
model = Ridge().fit(train[["size"]], train["cost"])
print(model.score(test[["size"]], test["cost"]))
