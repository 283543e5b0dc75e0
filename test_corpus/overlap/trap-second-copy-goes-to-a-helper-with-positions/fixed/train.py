import project


def loaders(first, second, augment, resize):
    train_set = project.Images(project.train_dir, transform=augment)
    val_set = project.Images(project.train_dir, transform=resize)
    return project.make_loader(train_set, first), project.make_loader(val_set, second)
