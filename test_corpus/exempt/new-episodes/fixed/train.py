import gym
import torch
from agents import Agent

env, test_env = gym.make("CartPole-v1"), gym.make("CartPole-v1")
agent, best = Agent(), 0
for epoch in range(100):
    agent.train(env)
    test_score = agent.evaluate(test_env)
    if test_score > best:
        best = test_score
        torch.save(agent, f"agent-{epoch}.pt")
agent.critic.fit(env)
