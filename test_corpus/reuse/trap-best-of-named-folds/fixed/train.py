from tagging import prepared_sets, train_tagger

best_f1 = 0
for fold, data in enumerate(prepared_sets()):
    model = train_tagger(data)
    test_f1 = model.measure(data.test_loader)
    if test_f1 > best_f1:
        best_f1 = test_f1
        print("best so far", fold, best_f1)
