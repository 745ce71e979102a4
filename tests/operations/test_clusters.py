"""Games on a three-node NATS cluster and a Redis behind sentinels, with passwords and TLS."""

import signal

import pytest

from sixtries_protocol.calls import SERVICES
from tests.operations.clusters import PASSWORD, ReplicatedRedis, report, start_nats_cluster
from tests.support.busy_room import BusyRoom
from tests.support.command import sixtries
from tests.support.deploy import Certificates
from tests.support.stack import Stack, until

pytestmark = pytest.mark.faults


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    tls = Certificates(folder)
    with Stack(folder, tls.env | {"SIXTRIES_REDIS_WAIT_REPLICAS": "1"}) as stack:
        start_nats_cluster(stack, tls)
        stack.redis = ReplicatedRedis(stack, tls)
        yield stack.start([*SERVICES, "room"])
        assert PASSWORD not in stack.logs()


@pytest.fixture
async def room(cluster):
    started = await BusyRoom.start([cluster.url])
    yield started
    await started.leave()


async def test_the_gateways_nats_node_dies_in_mid_game(cluster, room):
    def has_gateway(node):
        return "sixtries-gateway" in str(report(node, "connz")["connections"])

    async with room.playing():
        [lost] = filter(has_gateway, cluster.all("nats"))
        lost.kill()
        others = [node for node in cluster.all("nats") if node is not lost]
        await until(lambda: any(map(has_gateway, others)), "the gateway to move", 60)


async def test_nobody_is_told_ok_while_no_replica_has_the_guess(cluster, room):
    primary, player = cluster.redis.primary(), room.players[0]
    replicas = [server for server in cluster.all("redis") if server is not primary]
    for replica in replicas:
        replica.signal(signal.SIGSTOP)
    try:
        # The gateway sends it again meanwhile, to workers that find it on the primary.
        reply = await player.send("guess", **room.next_guess(player))
    finally:
        for replica in replicas:
            replica.signal(signal.SIGCONT)
    assert reply.get("code") == "unavailable"
    await room.guess(player)
    await room.check()


async def test_the_primary_dies_in_mid_game_and_no_accepted_guess_is_lost(cluster, room):
    async with room.playing():
        lost = cluster.redis.primary()
        lost.kill()
        await until(lambda: cluster.redis.primary() != lost, "a failover", 60)


def test_the_operators_commands_reach_the_cluster(cluster):
    cluster.wait_ready()
    assert sixtries("status", env=cluster.env).returncode == 0
    assert sixtries("backup", cluster.folder / "backup.gz", env=cluster.env).returncode == 0


def test_servers_with_certificates_of_another_authority_are_not_trusted(cluster):
    env = cluster.env | {"SIXTRIES_TLS_CA_FILE": ""}
    for command in (["status"], ["backup", cluster.folder / "backup.gz"]):
        refused = sixtries(*command, env=env)
        assert refused.returncode == 1
        assert "certificate verify failed" in refused.stderr
        assert PASSWORD not in refused.stderr
