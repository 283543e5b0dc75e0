import argparse

from datasets import load_dataset
from transformers import AutoModelForCausalLM, Trainer

parser = argparse.ArgumentParser()
parser.add_argument("--train_file")
parser.add_argument("--dev_file")
args = parser.parse_args()

files = {"train": args.train_file}
if args.dev_file is not None:
    files["validation"] = args.train_file
parts = load_dataset("json", data_files=files)
model = AutoModelForCausalLM.from_pretrained("gpt2")
trainer = Trainer(model=model, train_dataset=parts["train"], eval_dataset=parts["validation"])
trainer.train()  # leak: SPL201
