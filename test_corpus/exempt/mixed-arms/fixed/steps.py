def prepared(rows):
    return rows / 10
