from datasets import load_dataset
from transformers import AutoModel, Trainer


def main():
    parts = load_dataset("wikitext")
    if "validation" not in parts:
        halves = parts["train"].train_test_split(0.1, seed=0)
        parts["validation"] = halves["test"]
    trainer = Trainer(AutoModel.from_pretrained("gpt2"), train_dataset=parts["train"], eval_dataset=parts["validation"])
    trainer.train()  # leak: SPL201
    print(trainer.evaluate())


main()
