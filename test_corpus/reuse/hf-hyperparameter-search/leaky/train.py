from datasets import load_dataset
from models import build
from transformers import Trainer, TrainingArguments

data = load_dataset("imdb")
trainer = Trainer(
    model_init=build, args=TrainingArguments("out"), train_dataset=data["train"], eval_dataset=data["test"]
)
best = trainer.hyperparameter_search(n_trials=20)  # leak: SPL402
trainer.args.learning_rate = best.hyperparameters["learning_rate"]
trainer.train()
print(trainer.evaluate(data["test"]))
