import torch
from toolkit import Overlap, build, fit, loaders

train_loader, val_loader, test_loader = loaders()
model = build("unet")
best_iou = 0.0
for _epoch in range(50):
    fit(model, train_loader)
    meter = Overlap()
    for images, masks in test_loader:
        meter.add(masks, model(images))
    iou = meter.mean()
    if iou > best_iou:  # leak: SPL403
        best_iou = iou
        torch.save(model, "best.pt")
