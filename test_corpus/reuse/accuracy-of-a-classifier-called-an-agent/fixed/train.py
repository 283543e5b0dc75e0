import torch
from driving import Agent

agent, best = Agent(), 0.0
for epoch in range(30):
    agent.train_once()
    val_acc = agent.measure()
    if val_acc > best:
        best = val_acc
        torch.save(agent.state_dict(), f"{epoch}.pt")
