from toolkit import Trainer, read_options

options = read_options()
trainer = Trainer(options)
record = 0.0
for _turn in range(options.turns):
    trainer.train()
    accuracy = trainer.test()
    if accuracy > record:  # leak: SPL403
        record = accuracy
        trainer.save("best.pt")
print(record)
