def with_averages(readings):
    readings["recent_load"] = readings["load"].rolling(6).mean()
    return readings


def as_known_before(readings, columns):
    readings[columns] = readings[columns].shift(1)
    return readings
