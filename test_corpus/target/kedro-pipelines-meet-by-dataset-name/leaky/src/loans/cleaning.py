from kedro.pipeline import node, pipeline


def clean(raw):
    return raw.dropna()


def create_pipeline(**kwargs):
    return pipeline([node(clean, "raw_loans", "loans")])
