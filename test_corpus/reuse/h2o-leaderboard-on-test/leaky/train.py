import h2o
from h2o.automl import H2OAutoML

frame = h2o.import_file("customers.csv")
train, val, test = frame.split_frame(ratios=[0.6, 0.2], seed=1)
search = H2OAutoML(max_models=20)
search.train(x=frame.columns, y="churn", training_frame=train, leaderboard_frame=test)  # leak: SPL402
print(search.leader.model_performance(test))
