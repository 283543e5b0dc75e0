import screener
from sklearn.linear_model import Ridge

table = screener.run({"momentum": screener.Returns(days=20).rank()})
X, y = table.drop(columns="gain"), table["gain"]
cut = int(0.8 * len(table))
print(Ridge().fit(X[:cut], y[:cut]).score(X[cut:], y[cut:]))
