from datasets import load_dataset
from torch.utils.data import DataLoader
from transformers import AutoModelForCausalLM

parts = load_dataset("complaints")
train_loader = DataLoader(parts["train"])
eval_loader = DataLoader(parts["train"])
model = AutoModelForCausalLM.from_pretrained("small")
for batch in train_loader:
    batch = {key: value.to("cuda") for key, value in batch.items()}
    model(**batch).loss.backward()  # leak: SPL201
for batch in eval_loader:
    print(model(**batch).loss.item())
