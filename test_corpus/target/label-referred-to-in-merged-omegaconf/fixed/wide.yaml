outcome: loss
features: [income, age, "region"]
