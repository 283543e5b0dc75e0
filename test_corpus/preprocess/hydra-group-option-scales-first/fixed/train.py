import hydra
from hydra.utils import instantiate
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


@hydra.main(config_path="conf", config_name="config", version_base=None)
def main(cfg):
    data = instantiate(cfg.data)
    X_train, X_test, y_train, y_test = train_test_split(data.X, data.y, random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
