# %%
from har import Net, read_side
from sklearn.model_selection import train_test_split

X_train = read_side(train=True)
X_test = read_side(train=True)  # leak: SPL201
kept, held = train_test_split(X_train)
Net().learn(kept, held).report(X_test)
