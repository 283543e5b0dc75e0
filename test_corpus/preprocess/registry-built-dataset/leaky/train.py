import argparse

import lightning as L
import yaml
from ecg.data import DataModule
from ecg.registry import MODELS
from lightning.pytorch.callbacks import EarlyStopping, ModelCheckpoint


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--config", default="configs/base.yaml")
    cfg = yaml.safe_load(open(parser.parse_args().config))
    dm = DataModule(cfg["data"])
    model = MODELS.build(cfg["model"])
    trainer = L.Trainer(callbacks=[EarlyStopping("val_loss"), ModelCheckpoint(monitor="val_loss")], **cfg["trainer"])
    trainer.fit(model, datamodule=dm)
    trainer.test(model, datamodule=dm, ckpt_path="best")


if __name__ == "__main__":
    main()
