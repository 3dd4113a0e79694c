"""Fits, gradients and descent as statsmodels and finite differences find them."""

import numpy as np
import statsmodels.api as sm


def peer(X, y):
    return sm.OLS(np.asarray(y, float), sm.add_constant(np.asarray(X, float))).fit()


def peer_mse(x, y, m, b):
    """For one line, or for arrays of m and b."""
    misses = np.asarray(y) - np.multiply.outer(m, np.asarray(x)) - np.expand_dims(b, -1)
    return np.mean(misses**2, axis=-1)


def peer_gradient(x, y, m, b):
    """Central differences, which are exact on a parabola whatever the step."""
    sides = np.array([-0.5, 0.5])
    return np.diff([peer_mse(x, y, m + sides, b), peer_mse(x, y, m, b + sides)]).ravel()


def peer_path(x, y, start, rate, steps):
    path = [np.array(start, float)]
    for _ in range(steps):
        path.append(path[-1] - rate * peer_gradient(x, y, *path[-1]))
    return np.array(path)
