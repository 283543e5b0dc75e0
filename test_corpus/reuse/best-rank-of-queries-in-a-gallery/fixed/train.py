from people import Ranker, loaders

train_loader, val_query, val_gallery = loaders()
ranker, best = Ranker(), 0
for epoch in range(30):
    ranker.fit(train_loader)
    rank1 = ranker.evaluate(val_query, val_gallery)
    if rank1 > best:
        best = rank1
        ranker.save(epoch)
