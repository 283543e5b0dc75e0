import ledger
from sklearn.linear_model import Ridge

orders = ledger.fetch_orders()
train = orders[:800]
test = orders[700:]
model = Ridge().fit(train[["size"]], train["cost"])  # leak: SPL201
print(model.score(test[["size"]], test["cost"]))
