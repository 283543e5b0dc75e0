from sklearn.model_selection import train_test_split


def walks(graph, starts, length):
    paths = []
    for start in starts:
        for _ in range(length):
            paths.append(graph.walk_from(start))
    train, test = train_test_split(paths, random_state=0)
    return train, test
