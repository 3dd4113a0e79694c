"""HTML for a notebook's outputs."""


def without_mathjax(html: str, style: str = "") -> str:
    """Wrap HTML so that JupyterLab and GitHub do not read "$5 to $8" as a formula."""
    styled = f' style="{style}"' if style else ""
    return f'<div class="tex2jax_ignore mathjax_ignore"{styled}>{html}</div>'
