from studio import Corpus, Experiment, serve


def run():
    train_set = Corpus("first.tsv")
    test_set = Corpus("second.tsv")
    test_loader = serve("third.tsv", vocabulary_of=train_set)
    Experiment().run(train_set, test_set, test_loader)


run()
