"""The buttons under a chooser's findings and questions."""


def _offers(chooser):
    return chooser._message()["states"]["advice"]


def notes(chooser):
    return [text for text, _, _ in _offers(chooser)]


def buttons(chooser):
    return [label for _, labels, _ in _offers(chooser) for label in labels]


def click(chooser, label):
    text = next(text for text, labels, _ in _offers(chooser) if label in labels)
    chooser.controls["advice"].receive(chooser, "press", [text, label])
