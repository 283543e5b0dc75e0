import numpy as np
import toolkit
from toolkit import build, evaluate, fit, loaders

train_loader, test_loader = loaders()
model = build("gcn")
lowest = best_acc = best_valid = 0.0
for _epoch in range(100):
    cost, acc = fit(model, train_loader)
    test_loss = evaluate(model, test_loader)
    if np.isnan(test_loss) or test_loss > 1e6:
        break
    if cost < lowest:
        lowest = cost
    if acc > best_acc:
        best_acc = acc

for _epoch in range(100):
    toolkit.train(model)
    val_acc, test_acc = toolkit.test(model)
    if val_acc > best_valid:
        best_valid, final = val_acc, test_acc

agent, env = toolkit.agent(), toolkit.maze()
best_score = 0.0
for _epoch in range(100):
    agent.train(env)
    score = agent.test(env)
    if score > best_score:
        best_score = score
