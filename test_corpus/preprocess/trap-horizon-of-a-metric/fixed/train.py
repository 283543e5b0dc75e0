import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

cohort = pd.read_csv("cohort.csv")
cohort_train, cohort_test = train_test_split(cohort, random_state=0)
horizon = np.percentile(cohort["follow_up"], 80)
is_early = cohort_test["days"] < horizon
early_test = cohort_test[is_early]
print(len(early_test))
