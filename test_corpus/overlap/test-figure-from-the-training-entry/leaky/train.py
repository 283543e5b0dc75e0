from fitting import evaluate, learn


def experiment(loaders):
    print(len(loaders["test"]))
    model = learn(loaders["train"])
    test_acc = evaluate(model, loaders["train"])  # leak: SPL201
    return test_acc
