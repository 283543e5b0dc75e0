from ignite.engine import create_supervised_evaluator, create_supervised_trainer
from torch import nn, optim
from torch.utils.data import DataLoader, random_split
from torchvision.datasets import ImageFolder

photos, model = ImageFolder("photos"), nn.Sequential(nn.Linear(64, 2))
train, test = random_split(photos, [0.8, 0.2])
trainer = create_supervised_trainer(model, optim.Adam(model.parameters()), nn.CrossEntropyLoss())
trainer.run(DataLoader(photos), max_epochs=5)  # leak: SPL201
print(create_supervised_evaluator(model).run(DataLoader(test)))
