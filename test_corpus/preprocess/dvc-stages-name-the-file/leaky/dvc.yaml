stages:
  scale:
    cmd: python src/scale.py ${files.clean}
  fit:
    cmd: python -m src.fit --table data/clean.csv
