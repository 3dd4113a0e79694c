"""The code behind an answer: finding it, and running copies of it to see its steps."""
