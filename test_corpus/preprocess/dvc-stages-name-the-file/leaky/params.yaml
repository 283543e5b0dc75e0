files:
  clean: data/clean.csv
