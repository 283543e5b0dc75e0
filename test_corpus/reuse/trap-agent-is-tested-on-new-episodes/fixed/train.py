import toolkit
import torch

agent, best = toolkit.agent(), 0.0
for _epoch in range(10):
    agent.fit()
    test_score = toolkit.play(agent, games=10)
    if test_score > best:
        best = test_score
        torch.save(agent, "best.pt")
