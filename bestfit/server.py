"""The Jupyter server extension that jupyter.json switches on. It uses two of Jupyter's settings."""

from typing import Any

from .records.saving import drop_views


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _before_save(model: dict[str, Any], **_: Any) -> None:
    if model.get("type") == "notebook":
        drop_views(model.get("content") or {})


def _load_jupyter_server_extension(server: Any) -> None:
    """Jupyter requires this. Our settings wait, since other extensions may replace what we set."""


async def _start_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(_before_save)

    # JupyterLab flashes "busy" in its tab icon, toolbar and status bar for every widget message,
    # which costs more than the frame does. Only the page's copy of the list changes, so the server
    # still counts dragging as activity.
    page = server.web_app.settings.setdefault("page_config_data", {})
    page["untracked_message_types"] = [*page.get("untracked_message_types", []), "comm_msg"]
