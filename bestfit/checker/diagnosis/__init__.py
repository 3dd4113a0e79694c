"""Why an answer is wrong. A cause is claimed only where it has been tested, or can be seen."""
