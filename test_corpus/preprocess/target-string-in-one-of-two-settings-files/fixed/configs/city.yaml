data:
  target: houses.Houses
  params: {path: city.csv, scale_first: false}
