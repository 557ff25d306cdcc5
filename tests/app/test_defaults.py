"""Streamlit's defaults that would leak or slow things down are changed, however it is started."""

import json
import os
import subprocess
import sys

import pytest

from mining.limits import MAX_FILE_BYTES
from stepmine.paths import app_folder

SETTINGS = {
    "browser.gatherUsageStats": False,
    "server.address": "127.0.0.1",
    "server.showEmailPrompt": False,
    "server.maxUploadSize": MAX_FILE_BYTES // 2**20,
    "logger.hideWelcomeMessage": True,
    "logger.enableRich": False,
    "runner.postScriptGC": False,
    "runner.fastReruns": False,
    "client.toolbarMode": "viewer",
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
}

# Goes through a real start, but where the server would open its socket it reports and ends.
PROBE = """
import json, socket, sys, tempfile
import streamlit as st
from starlette.formparsers import MultiPartParser
from streamlit import error_util, net_util
from streamlit.web import cli
from streamlit.web.server import server_util
from streamlit.web.server.starlette.starlette_server import UvicornRunner
from uvicorn.importer import import_from_string

def report(runner):
    assert isinstance(import_from_string(runner._app), st.App)
    asked = []
    net_util._make_blocking_http_get = lambda url, timeout: asked.append(url)
    socket.socket.connect = lambda self, address: asked.append(address)
    allowed = server_util.is_url_from_allowed_origins("http://elsewhere.test")
    upload = tempfile.SpooledTemporaryFile(max_size=MultiPartParser.spool_max_size)
    upload.write(bytes(st.get_option("server.maxUploadSize") * 2**20))
    try:
        {}[" ".join(["Dr", "Payee"])]
    except KeyError as error:
        error_util._log_uncaught_app_exception(error)
    settings = {name: st.get_option(name) for name in sys.stdin.read().split()}
    print(json.dumps([settings, asked, allowed, upload._rolled]))

UvicornRunner.run = report
"""


@pytest.mark.parametrize(
    ("start", "in_clone"),
    [
        ("from stepmine.launch import serve; serve()", False),
        ("cli.main(['run', 'app.py'])", True),
        (f"cli.main(['run', {str(app_folder() / 'app.py')!r}])", False),
    ],
    ids=["stepmine", "streamlit run", "from another folder"],
)
def test_the_defaults_are_changed(start, in_clone, tmp_path):
    inherited = {name: value for name, value in os.environ.items() if "STREAMLIT" not in name}
    done = subprocess.run(
        [sys.executable, "-c", PROBE + start],
        cwd=app_folder() if in_clone else tmp_path,
        env={**inherited, "PYTHONPATH": str(app_folder())},
        input=" ".join(SETTINGS),
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    settings, asked_outside, stranger_allowed, upload_on_disk = json.loads(done.stdout)
    assert settings == SETTINGS
    assert (asked_outside, stranger_allowed, upload_on_disk) == ([], False, False)
    assert "KeyError" in done.stderr and "Dr Payee" not in done.stderr
