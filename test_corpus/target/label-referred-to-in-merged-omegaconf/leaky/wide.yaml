outcome: loss
features: [income, age, "${outcome}"]
