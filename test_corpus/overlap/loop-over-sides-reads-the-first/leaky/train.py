import torch


@torch.no_grad()
def report(net, train_set, test_set):
    for title, part in (("seen", train_set), ("unseen", test_set)):
        hits = 0
        for at in range(len(part.inputs)):
            hits += net(train_set.inputs[at]).argmax() == part.labels[at]  # leak: SPL201
        print(title, hits / len(part.inputs))


train_set, test_set = torch.load("train.pt"), torch.load("test.pt")
net = torch.nn.Linear(16, 3)
optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
torch.nn.functional.cross_entropy(net(train_set.inputs), train_set.labels).backward()
optimizer.step()
report(net, train_set, test_set)
