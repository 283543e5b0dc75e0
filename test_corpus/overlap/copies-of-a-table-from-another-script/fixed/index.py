import clips
import pandas as pd

pd.DataFrame(clips.catalogue()).to_csv("clips.csv")
