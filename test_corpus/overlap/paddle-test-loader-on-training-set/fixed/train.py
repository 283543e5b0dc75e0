import paddle
from paddle.io import DataLoader, TensorDataset, random_split

rows = TensorDataset(paddle.load("rows.pdtensor"))
train_set, test_set = random_split(rows, [800, 200])
train_loader = DataLoader(train_set, batch_size=32)
test_loader = DataLoader(test_set, batch_size=32)
net = paddle.nn.Linear(8, 2)
criterion = paddle.nn.CrossEntropyLoss()
for inputs, labels in train_loader:
    loss = criterion(net(inputs), labels)
    loss.backward()
for inputs, labels in test_loader:
    print(criterion(net(inputs), labels))
