"""Starts the app."""

from mining.errors import SettingError
from stepmine.paths import app_folder

_LAST_PORT = 65535


def serve(host: str = "127.0.0.1", port: int | None = None, open_browser: bool = True) -> None:
    """Serve until interrupted. With no port, take 8501 or the next that is free."""
    if port is not None and not 0 < port <= _LAST_PORT:
        raise SettingError(f"The port must be from 1 to {_LAST_PORT}.")
    # Only Streamlit's command line finds the settings that lie beside app.py.
    from streamlit.web import cli

    arguments = ["run", str(app_folder() / "app.py"), f"--server.address={host}"]
    arguments.append(f"--server.headless={not open_browser}")
    if port is not None:
        arguments.append(f"--server.port={port}")
    cli.main(arguments, prog_name="streamlit")
