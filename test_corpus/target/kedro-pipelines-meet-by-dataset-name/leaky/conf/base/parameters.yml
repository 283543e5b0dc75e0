model:
  features: [income, age, loss]
