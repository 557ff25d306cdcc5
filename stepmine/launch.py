"""Starts the app."""

from stepmine.paths import app_folder


def serve(host: str = "127.0.0.1", port: int | None = None, open_browser: bool = True) -> None:
    """Serve until interrupted. With no port, take 8501 or the next that is free."""
    # Only Streamlit's command line finds the settings that lie beside app.py.
    from streamlit.web import cli

    arguments = ["run", str(app_folder() / "app.py"), f"--server.address={host}"]
    arguments.append(f"--server.headless={not open_browser}")
    if port is not None:
        arguments.append(f"--server.port={port}")
    cli.main(arguments, prog_name="streamlit")
