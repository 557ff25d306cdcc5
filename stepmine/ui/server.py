"""What the server process needs once, however it was started."""

import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.formparsers import MultiPartParser
from streamlit import net_util

from stepmine import faults
from stepmine.ui.jobs import POOL
from stepmine.ui.messages import show_message


def keep_private() -> None:
    """Change the defaults that Streamlit has no setting for. Uploads may be bank statements."""
    # Starlette would spool an upload of over 1 MB to a temporary file. With 0 it never does.
    MultiPartParser.spool_max_size = 0
    faults.keep_messages_out_of_logs()
    # Before refusing a page of another site, Streamlit would ask the internet for our address.
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]


def apologise(error: Exception) -> bool:
    """Show a sentence in place of an uncaught exception, which Streamlit has already logged."""
    show_message(faults.APOLOGY)
    return True


@asynccontextmanager
async def lifespan(app: st.App) -> AsyncIterator[None]:
    """Announce the address. Streamlit's own welcome may ask an outside service for it."""
    host, port = st.get_option("server.address"), st.get_option("server.port")
    everywhere = host in ("0.0.0.0", "::")
    name = "localhost" if everywhere else f"[{host}]" if ":" in host else host
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    address = f"{scheme}://{name}:{port}/{st.get_option('server.baseUrlPath').strip('/')}"
    others = ", and on this machine’s other addresses" * everywhere
    print(f"Stepmine is at {address}{others}\nPress Ctrl+C to stop it.", flush=True)
    if not st.get_option("server.headless"):
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    yield
    POOL.stop_all()
