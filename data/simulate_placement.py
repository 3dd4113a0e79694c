"""Write placement.csv: 200 simulated students. None of them is a real person."""

from pathlib import Path

import numpy as np
import pandas as pd


def simulate(students: int = 200, seed: int = 4) -> pd.DataFrame:
    random = np.random.default_rng(seed)
    cgpa = random.normal(7.0, 1.07, 2 * students)
    cgpa = cgpa[(cgpa >= 4) & (cgpa <= 10)][:students].round(2)
    package = 0.57 * cgpa - 0.99 + random.normal(0, 0.33, students)
    return pd.DataFrame({"cgpa": cgpa, "package": package.round(2)})


if __name__ == "__main__":
    simulate().to_csv(Path(__file__).with_name("placement.csv"), index=False, float_format="%.2f")
