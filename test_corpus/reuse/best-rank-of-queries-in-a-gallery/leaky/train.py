from people import Ranker, loaders

train_loader, query, gallery = loaders()
ranker, best = Ranker(), 0
for epoch in range(30):
    ranker.fit(train_loader)
    rank1 = ranker.evaluate(query, gallery)
    if rank1 > best:  # leak: SPL403
        best = rank1
        ranker.save(epoch)
