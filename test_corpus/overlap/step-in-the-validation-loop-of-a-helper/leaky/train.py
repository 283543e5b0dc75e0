def learn(model, train_loader, val_loader, criterion, optimizer):
    for epoch in range(20):
        for images, kinds in train_loader:
            loss = criterion(model(images), kinds)
            loss.backward()
            optimizer.step()
        val_loss = 0.0
        for images, kinds in val_loader:
            loss = criterion(model(images), kinds)  # leak: SPL201
            loss.backward()
            optimizer.step()
            val_loss += loss.item()
        print(epoch, val_loss)
