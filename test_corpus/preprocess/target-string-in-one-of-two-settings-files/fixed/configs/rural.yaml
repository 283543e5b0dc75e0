data:
  target: houses.Houses
  params: {path: rural.csv, scale_first: false}
