"""A Redis that is too old gets one line. Only Redis 7 is at hand, so the bar is raised past it."""

import os
import re
import sys

from tests.support.command import refusal, run
from tests.support.stack import Stack, wait_until

DEMANDING = [
    sys.executable,
    "-c",
    "import sys, sixtries_runtime.redis_version as version; version.OLDEST_MAJOR = 99;"
    "from sixtries_cli.main import main; sys.exit(main())",
]
NEEDED = r"Six Tries needs Redis 99 or newer, or Valkey, but {} is Redis \d+\.\d+\.\d+: .*\.\n"
UBUNTU_22_04 = "Redis server v=6.0.16 sha=00000000:0 malloc=jemalloc-5.2.1 bits=64"


def test_serve_refuses_an_old_redis_server_on_the_path(tmp_path):
    (old := tmp_path / "redis-server").write_text(f"#!/bin/sh\necho '{UBUNTU_22_04}'\n")
    old.chmod(0o755)
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    assert refusal("serve", "--port=0", "--data-dir", tmp_path / "data", env=env) == (
        f"Six Tries needs Redis 7 or newer, or Valkey, but {old} is Redis 6.0.16: "
        "put a newer redis-server first on the PATH, or set SIXTRIES_REDIS_URL."
    )


def test_an_old_store_stops_serve_and_a_service_that_was_waiting_for_it(tmp_path):
    needed = NEEDED.format("the store at SIXTRIES_REDIS_URL")
    with Stack(tmp_path).start(services=()) as stack:
        done = run(*DEMANDING, "serve", "--port=0", env=stack.env, timeout=60)
        assert done.returncode == 2
        assert re.fullmatch(needed, done.stderr)

        stack.one("redis").kill()
        geo = stack.launch("geo", [*DEMANDING, "run", "geo"])
        wait_until(lambda: "store trouble" in geo.log.read_text(), "a first attempt")
        assert f"connecting to 127.0.0.1:{stack.one('redis').port}" in geo.log.read_text()
        stack.one("redis").start()
        assert geo.popen.wait(60) == 2
        assert re.fullmatch(needed, geo.log.read_text().splitlines(keepends=True)[-1])
