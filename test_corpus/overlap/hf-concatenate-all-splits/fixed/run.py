from dataclasses import dataclass

from datasets import load_dataset
from transformers import AutoModelForSequenceClassification, AutoTokenizer, HfArgumentParser, Trainer, TrainingArguments


@dataclass
class Args:
    model_name: str = "roberta-base"
    dataset: str = "tweet_eval"


def main():
    (args,) = HfArgumentParser(Args).parse_args_into_dataclasses()
    raw = load_dataset(args.dataset)
    tok = AutoTokenizer.from_pretrained(args.model_name)
    ds = raw.map(lambda b: tok(b["text"], truncation=True), batched=True)
    model = AutoModelForSequenceClassification.from_pretrained(args.model_name)
    targs = TrainingArguments("out", eval_strategy="epoch", save_strategy="epoch", load_best_model_at_end=True)
    pool = ds["train"]
    trainer = Trainer(model=model, args=targs, train_dataset=pool, eval_dataset=ds["validation"])
    trainer.train()
    print(trainer.evaluate(ds["test"]))


if __name__ == "__main__":
    main()
