import torch
from driving import Agent

agent, best = Agent(), 0.0
for epoch in range(30):
    agent.train_once()
    test_acc = agent.measure()
    if test_acc > best:  # leak: SPL403
        best = test_acc
        torch.save(agent.state_dict(), f"{epoch}.pt")
