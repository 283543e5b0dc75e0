def pairs_in(path):
    pairs = []
    with open(path) as file:
        line = file.readline()
        while line:
            pairs.append(eval(line))
            line = file.readline()
    return pairs
