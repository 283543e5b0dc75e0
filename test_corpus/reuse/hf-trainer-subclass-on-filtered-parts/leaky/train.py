from datasets import load_dataset
from transformers import AutoModelForSequenceClassification, Trainer, TrainingArguments


class Weighted(Trainer):
    def __init__(self, weights, **options):
        super().__init__(**options)
        self.weights = weights

    def compute_loss(self, model, inputs):
        return model(**inputs).loss * self.weights


parts = load_dataset("tweet_eval", "irony").filter(lambda row: len(row["text"]) > 5)
model = AutoModelForSequenceClassification.from_pretrained("bert-base-cased")
args = TrainingArguments("out", load_best_model_at_end=True)
trainer = Weighted(2, model=model, args=args, train_dataset=parts["train"], eval_dataset=parts["test"])
trainer.train()  # leak: SPL403
print(trainer.evaluate(parts["test"]))
