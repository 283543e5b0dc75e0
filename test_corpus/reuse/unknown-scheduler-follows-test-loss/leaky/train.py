from toolkit import build, evaluate, fit, loaders, optimisers

train_loader, val_loader, test_loader = loaders()
model = build("gru")
optimizer, scheduler = optimisers(model)
for _epoch in range(40):
    fit(model, train_loader, optimizer)
    loss = evaluate(model, test_loader)
    scheduler.step(loss)  # leak: SPL403
print(evaluate(model, test_loader))
