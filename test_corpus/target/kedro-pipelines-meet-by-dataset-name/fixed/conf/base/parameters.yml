model:
  features: [income, age]
