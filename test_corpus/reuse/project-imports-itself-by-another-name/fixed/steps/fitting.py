import torch


def measure(net, rows):
    return sum((net(inputs) == truth).sum().item() for inputs, truth in rows)


def fit(seen, watched, last):
    net, best = torch.nn.Linear(3, 2), 0
    for _epoch in range(20):
        for inputs, truth in seen:
            torch.nn.functional.mse_loss(net(inputs), truth).backward()
        hits = measure(net, watched)
        if hits > best:
            best = hits
            torch.save(net.state_dict(), "best.pt")
    print(measure(net, last))
