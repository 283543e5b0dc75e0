import pandas as pd
import statsmodels.api as sm

firms = pd.read_csv("firms.csv", index_col="date", parse_dates=True)
firms["nearby"] = firms["subsidy"].shift(-1)  # leak: SPL303
print(sm.OLS(firms["hires"], firms[["subsidy", "nearby"]]).fit().summary())
