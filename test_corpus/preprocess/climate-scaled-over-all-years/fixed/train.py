import xarray as xr
from sklearn.linear_model import Ridge

ocean = xr.open_dataset("ocean.nc").sel(lat=slice(-5, 5)).load()
spread = ocean.sel(time=slice("1990", "2015")).std("time")
train = ocean.sel(time=slice("1990", "2015")) / spread
test = ocean.sel(time=slice("2016", "2020")) / spread
model = Ridge().fit(train["warmth"].values, train["rain"].values)
print(model.score(test["warmth"].values, test["rain"].values))
