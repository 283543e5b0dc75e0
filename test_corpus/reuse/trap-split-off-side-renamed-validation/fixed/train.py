from datasets import load_dataset
from transformers import AutoModel, Trainer, TrainingArguments

parts = load_dataset("food101", split="train").train_test_split(test_size=0.1, seed=0)
train_ds = parts["train"]
val_ds = parts["test"]
options = TrainingArguments("out", load_best_model_at_end=True)
trainer = Trainer(AutoModel.from_pretrained("vit"), options, train_dataset=train_ds, eval_dataset=val_ds)
trainer.train()
print(trainer.evaluate(val_ds))
