def fit(model, source):
    train_images, test_images = source.read()
    train_images = train_images / 255
    test_images = test_images / 255
    model.fit(train_images)
    source.report(model, test_images)
