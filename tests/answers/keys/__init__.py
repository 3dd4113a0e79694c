"""Answers worked out from the lessons' wording without `helpers`. Each file here may have:

VALUES   an exercise's number, or numbers
CODE     its function or class
WORDS    its word, or set of words
OPEN     an answer that should pass, and one that should not
PHRASES  words that are in a question's right option, and in no other
"""

import importlib
import pkgutil

FILES = [importlib.import_module(f"{__name__}.{m.name}") for m in pkgutil.iter_modules(__path__)]
VALUES, CODE, WORDS, OPEN, PHRASES = (
    {name: key for file in FILES for name, key in getattr(file, table, {}).items()}
    for table in ("VALUES", "CODE", "WORDS", "OPEN", "PHRASES")
)
