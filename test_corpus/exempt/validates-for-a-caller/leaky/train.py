from fitting import fitted

RECIPES = {"network": fitted}
