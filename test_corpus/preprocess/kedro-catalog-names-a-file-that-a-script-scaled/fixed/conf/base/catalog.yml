loans:
  type: pandas.CSVDataset
  filepath: data/ready.csv
