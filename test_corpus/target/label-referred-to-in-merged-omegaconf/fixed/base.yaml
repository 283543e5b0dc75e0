label: loss
features: [income, age]
