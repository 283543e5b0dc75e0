import flax.linen as nn
import jax
import numpy as np
import optax
from flax.training.train_state import TrainState
from sklearn.model_selection import train_test_split


class Net(nn.Module):
    def __call__(self, x):
        return nn.Dense(1)(x)


@jax.jit
def step(state, x, y):
    def loss_of(params):
        return optax.l2_loss(state.apply_fn(params, x), y).mean()  # leak: SPL201

    loss, grads = jax.value_and_grad(loss_of)(state.params)
    return state.apply_gradients(grads=grads), loss


X, y = np.load("inputs.npy"), np.load("labels.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
net = Net()
state = TrainState.create(apply_fn=net.apply, params=net.init(jax.random.key(0), X_train), tx=optax.adam(0.01))
for _ in range(100):
    state, loss = step(state, X, y)
print(optax.l2_loss(net.apply(state.params, X_test), y_test).mean())
