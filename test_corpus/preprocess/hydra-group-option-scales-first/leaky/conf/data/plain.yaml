_target_: houses.Houses
path: ${root}/houses.csv
