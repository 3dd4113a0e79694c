"""Why an answer is wrong. `methods.py` lists the methods, in the order that they are tried."""
