def learn(model, rows):
    return model.fit(rows)
