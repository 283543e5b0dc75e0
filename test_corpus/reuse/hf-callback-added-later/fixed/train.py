from datasets import load_dataset
from transformers import AutoModelForSequenceClassification, EarlyStoppingCallback, Trainer

parts = load_dataset("tweet_eval", "irony")
model = AutoModelForSequenceClassification.from_pretrained("bert-base-cased")
trainer = Trainer(model, train_dataset=parts["train"], eval_dataset=parts["validation"])
trainer.add_callback(EarlyStoppingCallback(3))
trainer.train()
print(trainer.evaluate(parts["test"]))
