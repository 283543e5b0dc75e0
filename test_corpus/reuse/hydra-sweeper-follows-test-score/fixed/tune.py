import hydra
import pandas as pd
from sklearn.linear_model import Ridge


@hydra.main(config_path="conf", config_name="config", version_base=None)
def main(cfg):
    train, held = pd.read_csv("train.csv"), pd.read_csv("valid.csv")
    model = Ridge(alpha=cfg.alpha).fit(train.drop(columns="price"), train["price"])
    return model.score(held.drop(columns="price"), held["price"])


if __name__ == "__main__":
    main()
