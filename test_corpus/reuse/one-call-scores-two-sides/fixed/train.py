import torch
from graphs import Judge, Network, parts_of

model, judge = Network(), Judge()
optimizer = torch.optim.Adam(model.parameters())
train_loader, test_loader = parts_of("graph", 10), parts_of("graph", 1)


def test():
    outputs = {"valid": [], "test": []}
    for graph in test_loader:
        out = model(graph.x)
        for side in ["valid", "test"]:
            mask = graph[f"{side}_mask"]
            outputs[side].append(out[mask])
    first = judge.eval({"outputs": outputs["valid"]})["acc"]
    test_acc = judge.eval({"outputs": outputs["test"]})["acc"]
    return first, test_acc


best = final = 0
for _epoch in range(100):
    for graph in train_loader:
        torch.nn.functional.cross_entropy(model(graph.x)[graph.train_mask], graph.y[graph.train_mask]).backward()
        optimizer.step()
    val_acc, test_acc = test()
    if val_acc > best:
        best, final = val_acc, test_acc
print(final)
