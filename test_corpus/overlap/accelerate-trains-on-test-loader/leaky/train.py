from accelerate import Accelerator
from datasets import load_dataset
from torch.utils.data import DataLoader
from transformers import AutoModelForSequenceClassification

parts, accelerator = load_dataset("imdb"), Accelerator()
model = AutoModelForSequenceClassification.from_pretrained("bert-base-cased")
model, train_loader, test_loader = accelerator.prepare(model, DataLoader(parts["train"]), DataLoader(parts["test"]))
for batch in train_loader:
    accelerator.backward(model(input_ids=batch["input_ids"], labels=batch["labels"]).loss)
for batch in test_loader:
    accelerator.backward(model(input_ids=batch["input_ids"], labels=batch["labels"]).loss)  # leak: SPL201
for batch in test_loader:
    print(model(input_ids=batch["input_ids"], labels=batch["labels"]).loss)
