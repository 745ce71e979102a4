"""A NATS cluster and a Redis with replicas and sentinels, all with passwords and mutual TLS."""

from urllib.parse import quote

import httpx
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.stack import free_port, wait_until

PASSWORD = "p@ss:w/o,rd%"
IN_URL = quote(PASSWORD, safe="")
SENTINEL_PASSWORD = "another"


def report(node, page):
    return httpx.get(f"http://127.0.0.1:{node.monitor}/{page}").json()


def start_nats_cluster(stack, tls):
    nodes, routes = [], []
    for _ in range(3):
        monitor, route = free_port(), free_port()
        config = f"""
            authorization {{ user: games, password: "{PASSWORD}", timeout: 10 }}
            tls {{
                cert_file: "{tls.cert}", key_file: "{tls.key}", ca_file: "{tls.ca}"
                verify: true, timeout: 10
            }}
            cluster {{ name: games, listen: "127.0.0.1:{route}", routes: [{", ".join(routes)}] }}
        """
        nodes.append(stack.start_nats("-m", monitor, config=config))
        nodes[-1].monitor = monitor
        routes.append(f'"nats://127.0.0.1:{route}"')
    wait_until(lambda: all(report(node, "varz")["remotes"] == 2 for node in nodes), "the routes")
    addresses = ",tls://".join(f"127.0.0.1:{node.port}" for node in nodes)
    stack.env["SIXTRIES_NATS_URL"] = f"tls://games:{IN_URL}@{addresses}"


class ReplicatedRedis:
    def __init__(self, stack, tls):
        self._stack, self._tls = stack, tls
        passwords = f'requirepass "{PASSWORD}"\nmasterauth "{PASSWORD}"'
        primary = self._start("redis", passwords)
        for _ in range(2):
            self._start("redis", f"{passwords}\nreplicaof 127.0.0.1 {primary.port}")
        wait_until(lambda: self._replicas_in_step(primary) == 2, "the replicas")
        watching = f"""
            requirepass {SENTINEL_PASSWORD}
            sentinel monitor games 127.0.0.1 {primary.port} 2
            sentinel auth-pass games "{PASSWORD}"
            sentinel down-after-milliseconds games 2000
            sentinel failover-timeout games 4000
        """
        sentinels = [self._start("sentinel", watching, "--sentinel") for _ in range(3)]
        wait_until(lambda: all(map(self._knows_everyone, sentinels)), "the sentinels")
        hosts = ",".join(f"127.0.0.1:{sentinel.port}" for sentinel in sentinels)
        stack.env["SIXTRIES_REDIS_URL"] = f"rediss+sentinel://:{IN_URL}@{hosts}/games"
        stack.env["SIXTRIES_REDIS_SENTINEL_PASSWORD"] = SENTINEL_PASSWORD

    def _start(self, name, settings, *flags):
        port, tls = free_port(), self._tls
        config = f"""
            port 0
            tls-port {port}
            tls-cert-file "{tls.cert}"
            tls-key-file "{tls.key}"
            tls-ca-cert-file "{tls.ca}"
            tls-replication yes
            repl-diskless-sync-delay 0
            {settings}
        """
        return self._stack.start_redis(config, *flags, port=port, name=name)

    def _client(self, process):
        return redis.Redis(
            "127.0.0.1",
            process.port,
            password=SENTINEL_PASSWORD if process.name == "sentinel" else PASSWORD,
            ssl=True,
            ssl_ca_certs=self._tls.ca,
            ssl_certfile=self._tls.cert,
            ssl_keyfile=self._tls.key,
            retry=Retry(NoBackoff(), 0),
            protocol=2,
        )

    def _view(self, sentinel):
        with self._client(sentinel) as client:
            return client.sentinel_masters()["games"]

    def _knows_everyone(self, sentinel):
        view = self._view(sentinel)
        return (view["num-slaves"], view["num-other-sentinels"]) == (2, 2)

    def _replicas_in_step(self, primary):
        with self._client(primary) as client:
            return str(client.info("replication")).count("'online'")

    def primary(self):
        port = self._view(self._stack.all("sentinel")[-1])["port"]
        return next(server for server in self._stack.all("redis") if server.port == port)
