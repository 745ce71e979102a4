"""A NATS cluster and a Redis with replicas and sentinels, all with passwords and mutual TLS."""

from dataclasses import dataclass
from urllib.parse import quote

import httpx
import redis
import trustme
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.stack import free_port, program, wait_until

PASSWORD = "p@ss:w/o,rd%"
SENTINEL_PASSWORD = "another"


class Certificates:
    def __init__(self, folder):
        authority = trustme.CA()
        issued = authority.issue_cert("127.0.0.1")
        self.ca, self.cert, self.key = (folder / f"{name}.pem" for name in ("ca", "cert", "key"))
        authority.cert_pem.write_to_path(self.ca)
        issued.cert_chain_pems[0].write_to_path(self.cert)
        issued.private_key_pem.write_to_path(self.key)

    @property
    def env(self):
        return {
            "SIXTRIES_TLS_CA_FILE": str(self.ca),
            "SIXTRIES_TLS_CERT_FILE": str(self.cert),
            "SIXTRIES_TLS_KEY_FILE": str(self.key),
        }


def _launch(stack, name, port, config, *command):
    path = stack.folder / f"{name}-{port}.conf"
    path.write_text(config)
    return stack.launch(name, [word or str(path) for word in command], port).wait_listening()


@dataclass
class NatsNode:
    process: object
    monitor: int

    def report(self, page):
        return httpx.get(f"http://127.0.0.1:{self.monitor}/{page}").json()

    def clients(self):
        return {client.get("name", "") for client in self.report("connz")["connections"]}


def start_nats_cluster(stack, tls):
    nodes, routes = [], []
    for _ in range(3):
        port, monitor, route = free_port(), free_port(), free_port()
        config = f"""
            listen: "127.0.0.1:{port}"
            http: "127.0.0.1:{monitor}"
            authorization {{ user: games, password: "{PASSWORD}", timeout: 10 }}
            tls {{
                cert_file: "{tls.cert}", key_file: "{tls.key}", ca_file: "{tls.ca}"
                verify: true, timeout: 10
            }}
            cluster {{ name: games, listen: "127.0.0.1:{route}", routes: [{", ".join(routes)}] }}
        """
        process = _launch(stack, "nats", port, config, program("nats-server"), "-c", None)
        nodes.append(NatsNode(process, monitor))
        routes.append(f'"nats://127.0.0.1:{route}"')
    wait_until(lambda: all(node.report("varz")["remotes"] == 2 for node in nodes), "the routes")
    first, *others = (f"127.0.0.1:{node.process.port}" for node in nodes)
    addresses = [f"games:{quote(PASSWORD, safe='')}@{first}", *others]
    stack.env["SIXTRIES_NATS_URL"] = ",".join(f"tls://{address}" for address in addresses)
    return nodes


class ReplicatedRedis:
    def __init__(self, stack, tls):
        self._stack, self._tls = stack, tls
        primary = self._start_server("")
        self.servers = [primary]
        self.servers += [self._start_server(f"replicaof 127.0.0.1 {primary.port}") for _ in "ab"]
        wait_until(lambda: self.replicas_in_step(primary) == 2, "the replicas")
        self.sentinels = [self._start_sentinel(primary) for _ in "abc"]
        wait_until(lambda: all(map(self._knows_everyone, self.sentinels)), "the sentinels")
        hosts = ",".join(f"127.0.0.1:{sentinel.port}" for sentinel in self.sentinels)
        password = quote(PASSWORD, safe="")
        stack.env["SIXTRIES_REDIS_URL"] = f"rediss+sentinel://:{password}@{hosts}/games"
        stack.env["SIXTRIES_REDIS_SENTINEL_PASSWORD"] = SENTINEL_PASSWORD

    def _start(self, name, settings, *flags):
        port, tls = free_port(), self._tls
        (folder := self._stack.folder / str(port)).mkdir()
        config = f"""
            bind 127.0.0.1
            port 0
            dir "{folder}"
            tls-port {port}
            tls-cert-file "{tls.cert}"
            tls-key-file "{tls.key}"
            tls-ca-cert-file "{tls.ca}"
            tls-replication yes
            {settings}
        """
        return _launch(self._stack, name, port, config, program("redis-server"), None, *flags)

    def _start_server(self, role):
        settings = f"""
            requirepass "{PASSWORD}"
            masterauth "{PASSWORD}"
            repl-diskless-sync-delay 0
            {role}
        """
        return self._start("redis", settings)

    def _start_sentinel(self, primary):
        settings = f"""
            requirepass {SENTINEL_PASSWORD}
            sentinel monitor games 127.0.0.1 {primary.port} 2
            sentinel auth-pass games "{PASSWORD}"
            sentinel down-after-milliseconds games 2000
            sentinel failover-timeout games 4000
        """
        return self._start("sentinel", settings, "--sentinel")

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

    def replicas_in_step(self, primary):
        with self._client(primary) as client:
            return str(client.info("replication")).count("'online'")

    def primary(self):
        port = self._view(self.sentinels[-1])["port"]
        return next(server for server in self.servers if server.port == port)
