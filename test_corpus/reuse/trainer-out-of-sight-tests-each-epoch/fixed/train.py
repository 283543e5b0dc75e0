from toolkit import Trainer, read_options

options = read_options()
trainer = Trainer(options)
record = 0.0
for _turn in range(options.turns):
    trainer.train()
    accuracy = trainer.validate()
    if accuracy > record:
        record = accuracy
        trainer.save("best.pt")
print(trainer.test())
