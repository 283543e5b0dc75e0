from datasets import load_dataset
from transformers import AutoModelForCausalLM, Trainer

parts = load_dataset("reviews")
model = AutoModelForCausalLM.from_pretrained("small")
trainer = Trainer(model=model, train_dataset=parts["train"], eval_dataset=parts["validation"])
trainer.train()
