from accelerate import Accelerator
from datasets import load_dataset
from torch.utils.data import DataLoader
from transformers import AutoModelForSequenceClassification

reviews, accelerator = load_dataset("imdb", split="train"), Accelerator()
parts = reviews.train_test_split(0.1, seed=0)
model = AutoModelForSequenceClassification.from_pretrained("bert-base-cased")
model, fitting, scoring = accelerator.prepare(model, DataLoader(reviews), DataLoader(parts["test"]))
for batch in fitting:
    accelerator.backward(model(input_ids=batch["input_ids"], labels=batch["labels"]).loss)  # leak: SPL201
for batch in scoring:
    print(model(input_ids=batch["input_ids"], labels=batch["labels"]).loss)
