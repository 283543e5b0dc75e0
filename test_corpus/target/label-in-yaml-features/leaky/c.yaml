features: [income, age, loss]
target: loss
