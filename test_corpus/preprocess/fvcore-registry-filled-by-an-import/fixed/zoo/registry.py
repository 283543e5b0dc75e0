from fvcore.common.registry import Registry

DATASETS = Registry("datasets")
