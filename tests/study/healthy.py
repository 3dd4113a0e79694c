"""Simulated tables with nothing wrong in them."""

import numpy as np
import pandas as pd


def healthy(seed):
    random = np.random.default_rng(seed)
    rows = random.choice([15, 30, 60, 150, 500])
    columns = {
        "size": random.uniform(1, 10, rows),
        "score": random.normal(50, 10, rows),
        "income": random.lognormal(3, 0.4, rows),
        "rooms": random.integers(1, 6, rows),
        "kind": random.choice(["a", "b", "c"][: 2 if rows < 60 else 3], rows),
    }
    table = pd.DataFrame(columns)
    inputs = random.permutation(list(columns))[: random.integers(1, 3 if rows < 30 else 6)].tolist()
    design = pd.get_dummies(table[inputs]).astype(float)
    signal = (design / design.std()) @ random.normal(size=design.shape[1])
    return table.assign(y=100 + signal + random.normal(size=rows)), inputs
