class Registry:
    def __init__(self):
        self._items = {}

    def register(self, name):
        def wrap(cls):
            self._items[name] = cls
            return cls

        return wrap

    def build(self, cfg, **extra):
        cfg = dict(cfg)
        return self._items[cfg.pop("name")](**cfg, **extra)


DATASETS = Registry()
MODELS = Registry()
