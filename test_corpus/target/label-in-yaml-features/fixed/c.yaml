features: [income, age]
target: loss
