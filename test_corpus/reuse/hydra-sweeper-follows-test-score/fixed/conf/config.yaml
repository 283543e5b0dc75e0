defaults:
  - override hydra/sweeper: optuna
alpha: 1.0
hydra:
  sweeper:
    params:
      alpha: interval(0.01, 10)
