"""Show an ordinary matplotlib figure in the course's manner."""

from IPython.display import display

from bestfit.png import picture, tidy, with_alt

from .lifetime import running_cell


def show(alt: str) -> None:
    """Use in place of plt.show(). `alt` describes the picture for someone who cannot see it.

    The picture is sharp on a dense screen, and its large numbers have separators.
    """
    import matplotlib.pyplot as plt

    figure = plt.gcf()
    plt.close(figure)
    tidy(figure)
    figure.set_dpi(90)
    bundle = picture(figure, alt, bbox_inches="tight")
    # A run with no page, such as the one that stores a lesson's outputs, needs only the PNG.
    data, metadata = with_alt(bundle) if running_cell() else bundle
    display(data, metadata=metadata, raw=True)
