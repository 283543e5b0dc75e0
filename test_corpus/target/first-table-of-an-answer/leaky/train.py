import tills
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

days = tills.Report("daily").tables()[0]
if "sales" in days.columns:
    days["level"] = days["sales"].rolling(7).mean()  # leak: SPL502
columns = ["level", "weekday"]
X_train, X_test, y_train, y_test = train_test_split(days[columns], days["sales"], shuffle=False)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
