"""From 3.13 on, Python refuses a certificate authority without `keyUsage`, as the docs say."""

import asyncio
import re
import ssl

import pytest

from loadtests.servers import ROOT
from sixtries_runtime.nats_connection import connect_nats
from sixtries_runtime.settings import Settings
from tests.support.command import output_of
from tests.support.stack import until

OPERATIONS = (ROOT / "docs/operations.md").read_text()
DOCUMENTED = re.search(r"```sh\n(openssl req [^`]*)```", OPERATIONS)[1]
KEY_USAGE = "-addext keyUsage=critical,keyCertSign,cRLSign"
REFUSAL = "CA cert does not include key usage extension"
ISSUE = """
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=bus \
  -CA ca.crt -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 \
  -addext basicConstraints=CA:false -keyout bus.key -out bus.crt
"""


@pytest.fixture(autouse=True)
def as_strict_as_python_3_13(monkeypatch):
    def strict(create=ssl.create_default_context):
        context = create()
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    monkeypatch.setattr(ssl, "create_default_context", strict)


def bus_with_authority(stack, command):
    """Starts a server whose certificate comes from the authority that the command makes."""
    output_of("sh", "-ec", command + ISSUE, cwd=stack.folder)
    files = ["--tlscert", stack.folder / "bus.crt", "--tlskey", stack.folder / "bus.key"]
    port = stack.start_nats("--tls", *files).port
    return Settings(nats_url=f"tls://127.0.0.1:{port}", tls_ca_file=stack.folder / "ca.crt")


async def test_the_documented_authority_is_trusted(empty_stack):
    async with asyncio.timeout(20):
        client = await connect_nats(bus_with_authority(empty_stack, DOCUMENTED), "test")
    assert client.is_connected
    await client.close()


async def test_without_key_usage_the_log_has_the_words_that_the_docs_quote(empty_stack, caplog):
    settings = bus_with_authority(empty_stack, DOCUMENTED.replace(KEY_USAGE, ""))
    connecting = asyncio.create_task(connect_nats(settings, "test"))
    await until(lambda: caplog.records, "a line in the log", 20)
    connecting.cancel()
    await asyncio.wait([connecting])
    assert REFUSAL in caplog.records[0].error
    assert REFUSAL in OPERATIONS
