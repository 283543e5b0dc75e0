import torch
import torchvision


def evaluate(checkpoint):
    images = torchvision.datasets.ImageFolder("leaves")
    _, test_set = torch.utils.data.random_split(images, [0.8, 0.2], torch.Generator().manual_seed(0))
    model = torchvision.models.resnet18()
    model.load_state_dict(torch.load(checkpoint))
    for inputs, labels in torch.utils.data.DataLoader(test_set):
        print(torch.nn.functional.cross_entropy(model(inputs), labels))


evaluate(input())
