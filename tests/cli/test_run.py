"""One service in a process of its own."""

import resource
import socket
import sys

import httpx
import psutil
import pytest

from tests.support.command import SIXTRIES, output_of, refusal, sixtries
from tests.support.stack import Stack, free_port, is_ready, listening, wait_until


@pytest.fixture
def no_bus_yet(tmp_path):
    """A stack whose bus address nobody listens on, and a port for metrics."""
    bus_port, metrics_port = free_port(), free_port()
    env = {
        "SIXTRIES_NATS_URL": f"nats://ann:hunter2@127.0.0.1:{bus_port}",
        "SIXTRIES_METRICS_PORT": str(metrics_port),
    }
    with Stack(tmp_path, env) as stack:
        yield stack, bus_port, metrics_port
        assert "hunter2" not in stack.logs()


def start_bus(stack, port, more=""):
    config = f"authorization {{user: ann, pass: hunter2}}\n{more}"
    return stack.start_nats(config=config, port=port)


def test_a_service_that_waits_for_the_bus_is_healthy_but_unready_and_stops_cleanly(no_bus_yet):
    stack, _, port = no_bus_yet
    service = stack.add("dictionary")
    wait_until(lambda: "bus trouble" in stack.logs(), "a first attempt")
    pages = ("healthz", "readyz", "metrics", "other")
    statuses = [httpx.get(f"http://127.0.0.1:{port}/{page}").status_code for page in pages]
    assert statuses == [200, 503, 200, 404]
    assert service.terminate() == 0


def test_a_service_is_ready_just_while_it_has_the_bus(no_bus_yet):
    stack, bus_port, port = no_bus_yet
    service, url = stack.add("dictionary"), f"http://127.0.0.1:{port}"
    wait_until(lambda: listening(port), "the metrics port")
    for rubbish in (b"", b"\xff\r\n\r\n", b"GET " + b"x" * 100_000):
        with socket.create_connection(("127.0.0.1", port)) as client:
            client.sendall(rubbish)
    bus = start_bus(stack, bus_port)
    wait_until(lambda: is_ready(url), "readiness")

    status = sixtries("status", env=stack.env)
    assert f"{service.popen.pid} " in status.stdout
    assert status.returncode == 1
    assert status.stderr == "No answer from: room, scoring, geo, gateway.\n"

    bus.kill()
    wait_until(lambda: not is_ready(url), "the loss to be noticed")
    assert "sixtries_bus_connected 0.0" in httpx.get(f"{url}/metrics").text
    assert service.terminate() == 0


def test_a_service_that_the_bus_throws_out_exits_so_that_it_is_restarted(no_bus_yet):
    stack, bus_port, _ = no_bus_yet
    start_bus(stack, bus_port, "max_subscriptions: 1")
    service = stack.add("dictionary")
    assert service.popen.wait(30) == 1
    assert "closed the connection: nats: maximum subscriptions" in service.log.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="reads the limits of another process")
def test_the_limit_on_open_files_is_raised(no_bus_yet):
    stack, _, port = no_bus_yet
    command = ["sh", "-c", 'ulimit -Sn 256; exec "$@"', "sh", *SIXTRIES, "run", "dictionary"]
    service = stack.launch("dictionary", command, port).wait_listening()
    soft, hard = psutil.Process(service.popen.pid).rlimit(resource.RLIMIT_NOFILE)
    assert soft == min(hard, 1_048_576)


def test_what_keeps_a_service_from_starting_is_said_in_one_line(tmp_path):
    assert refusal("run", "dictionary").startswith("Set SIXTRIES_NATS_URL")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert refusal("run", "gateway", "--port", port) == (
            f"Port {port} is in use: stop what listens there, or choose another with --port."
        )
        assert refusal("run", "dictionary", "--metrics-port", port).endswith("--metrics-port.")
        assert "public port" in refusal("run", "gateway", "--port", port, "--metrics-port", port)
        (tmp_path / "ca.pem").write_text("not a certificate")
        flags = ["--nats-url", f"tls://127.0.0.1:{port}", "--tls-ca-file", tmp_path / "ca.pem"]
        assert refusal("run", "dictionary", *flags).startswith("SIXTRIES_TLS_CA_FILE must")


def test_the_gateway_starts_without_redis_or_another_service():
    script = (
        "import sys, sixtries_cli.main, sixtries_cli.commands.run, sixtries_gateway.service;"
        "print(*sys.modules)"
    )
    modules = set(output_of(sys.executable, "-c", script).split())
    assert "sixtries_gateway.service" in modules
    assert not modules & {"redis", "shapely", "sixtries_room", "sixtries_rules"}
