"""For each exercise that practice borrows, the mistakes that a problem's numbers must tell apart.

Numbers are drawn again until they do. So a change to a list changes the problem that a seed gives,
and with it the marks of any assignment that was set from that seed.
"""

TOLD_APART = {
    "pizza_residual": [
        "intercept left out", "no brackets round the prediction", "prediction for residual",
        "residual squared", "residual the wrong way round",
    ],
    "least_squares": [
        "columns not centred", "end points only", "fraction upside down",
        "mixed divisors, slope too shallow", "mixed divisors, slope too steep",
        "sign slip in the intercept", "slope and intercept swapped", "x and y swapped",
    ],
    "mse_by_hand": [
        "MAE for MSE", "RMSE for MSE", "differences not squared", "divided by n − 1",
        "half the MSE", "multiplied by n", "negative squared without brackets",
        "residuals not squared", "squared after averaging", "sum for mean",
    ],
    "step": [
        "b updated twice", "both updates made to b", "column against flat array",
        "divided by n twice", "gradient without its 2", "gradient's sign reversed",
        "learning rate left out", "new b used for m", "new m used for b", "no 2 and no mean",
        "no brackets round the prediction", "sum for mean",
    ],
    "z_by_hand": [
        "centred but not scaled", "divided before subtracting", "fraction upside down",
        "scaled but not centred", "subtraction the wrong way round",
        "variance for standard deviation",
    ],
    "r_by_hand": [
        "fraction upside down", "r squared for r", "sign lost", "slope for r",
        "standard deviations added", "variances for standard deviations",
    ],
    "r2_by_hand": [
        "baseline over model", "difference for share", "fraction upside down", "not taken from 1",
        "percentage for share", "subtracted before dividing", "minus sign lost",
    ],
    "interval_by_hand": [
        "1.96 for 2", "low and high swapped", "not centred on the slope",
        "one standard error each way", "standard error left out",
    ],
}  # fmt: skip
