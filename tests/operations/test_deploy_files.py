"""deploy/, checked by the tools that will read it. No container is run: `make check-deploy`."""

import json
import re
import shlex
import shutil
import sys
import tomllib
from pathlib import Path

import httpx
import pytest
import redis
import yaml

from loadtests.servers import ROOT
from sixtries_cli.arguments import parser
from sixtries_protocol.calls import SERVICES
from sixtries_runtime.settings import load_settings, unknown_variable_warnings
from tests.support.command import output_of, run
from tests.support.deploy import DEPLOY, alerts, dashboard_queries
from tests.support.stack import BEHIND_GATEWAY, Stack, free_port, listening, program, wait_until

pytestmark = pytest.mark.deploy

CHART = DEPLOY / "helm/sixtries"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]


def settings_of(variables):
    assert unknown_variable_warnings(variables) == []
    return load_settings({}, variables)


@pytest.fixture(scope="module")
def compose():
    passwords = {"NATS_PASSWORD": "0a1b", "REDIS_PASSWORD": "2c3d"}
    file = DEPLOY / "compose/compose.yaml"
    shown = output_of("docker-compose", "-f", file, "config", "--format=json", env=passwords)
    return json.loads(shown)


def test_every_compose_service_can_be_scaled_and_has_valid_settings(compose):
    for name in SERVICES:
        service = compose["services"][name]
        assert parser().parse_args(service["command"]).service == name
        assert not {"ports", "container_name"} & set(service)
        assert service["image"] == f"sixtries:{VERSION}"
        assert settings_of(service["environment"]).trusted_proxies


def test_the_real_servers_take_the_compose_configurations(compose, tmp_path):
    bus, monitor, store = free_port(), free_port(), free_port()
    for name, config in compose["configs"].items():
        (tmp_path / name).write_text(config["content"].replace(":8222", f":{monitor}"))
    given = compose["services"]["geo"]["environment"]
    env = {
        "SIXTRIES_NATS_URL": given["SIXTRIES_NATS_URL"].replace("nats:4222", f"127.0.0.1:{bus}"),
        "SIXTRIES_REDIS_URL": given["SIXTRIES_REDIS_URL"].replace(
            "redis:6379", f"127.0.0.1:{store}"
        ),
    }
    nats = f"-c {tmp_path}/nats -a 127.0.0.1 -p {bus}"
    redis_flags = f"{tmp_path}/redis --bind 127.0.0.1 --port {store} --dir {tmp_path}"
    with Stack(tmp_path, env) as stack:
        stack.launch("nats", [program("nats-server"), *nats.split()])
        stack.launch("redis", [program("redis-server"), *redis_flags.split()])
        stack.start()
        assert httpx.get(f"http://127.0.0.1:{monitor}/healthz").status_code == 200
        config = redis.Redis.from_url(env["SIXTRIES_REDIS_URL"]).config_get("append*")
        assert (config["appendonly"], config["appendfsync"]) == ("yes", "always")


def chart(tmp_path, **values):
    (file := tmp_path / "values.yaml").write_text(
        yaml.safe_dump({"image": {"repository": "example.org/sixtries"}} | values)
    )
    output_of("helm", "lint", "--strict", CHART, "-f", file)
    objects = yaml.safe_load_all(output_of("helm", "template", "games", CHART, "-f", file))
    return {(one["kind"], one["metadata"]["name"]): one for one in objects if one}


def test_the_chart_gives_every_service_probes_resources_and_a_disruption_budget(tmp_path):
    objects = chart(tmp_path)
    for name in SERVICES:
        deployment = objects["Deployment", f"games-{name}"]["spec"]
        [container] = deployment["template"]["spec"]["containers"]
        assert parser().parse_args(container["args"]).service == name
        assert container["image"] == f"example.org/sixtries:{VERSION}"
        assert container["readinessProbe"]["httpGet"] == {"path": "/readyz", "port": "metrics"}
        assert container["livenessProbe"]["httpGet"] == {"path": "/healthz", "port": "metrics"}
        assert container["resources"]["requests"]["cpu"]
        budget = objects["PodDisruptionBudget", f"games-{name}"]["spec"]
        assert budget["selector"]["matchLabels"] == deployment["template"]["metadata"]["labels"]
        # An upgrade that set the replicas would undo what the autoscaler has done.
        assert ("replicas" in deployment) != (
            ("HorizontalPodAutoscaler", f"games-{name}") in objects
        )
    assert ("HorizontalPodAutoscaler", "games-room") in objects


def test_the_chart_passes_on_settings_files_and_an_ingress(tmp_path):
    objects = chart(
        tmp_path,
        settings={"max_unsent_bytes": 2_000_000, "trusted_proxies": ["10.0.0.0/8", "::1"]},
        filesSecret="certificates",
        ingress={"enabled": True, "host": "games.example.org", "tlsSecret": "site"},
        podMonitor={"enabled": True},
    )
    pod = objects["Deployment", "games-gateway"]["spec"]["template"]["spec"]
    settings = settings_of({one["name"]: one["value"] for one in pod["containers"][0]["env"]})
    assert (settings.max_unsent_bytes, len(settings.trusted_proxies)) == (2_000_000, 2)
    assert pod["volumes"] == [{"name": "files", "secret": {"secretName": "certificates"}}]
    [rule] = objects["Ingress", "games-gateway"]["spec"]["rules"]
    assert ("Service", rule["http"]["paths"][0]["backend"]["service"]["name"]) in objects
    assert ("PodMonitor", "games") in objects


def test_the_examples_for_a_public_site_are_valid_settings(compose, tmp_path):
    def examples(file):
        lines = file.read_text().splitlines()
        return [line[1:].strip() for line in lines if re.match(r"#   \w+[:=]", line)]

    def without_files(variables):
        files = {name: value for name, value in variables.items() if name.endswith("_FILE")}
        assert files["SIXTRIES_LOGO_FILE"] == "/etc/sixtries/logo.png"
        return settings_of({name: variables[name] for name in variables.keys() - files})

    lines = examples(DEPLOY / "compose/compose.yaml")
    composed = without_files(dict(shlex.split(line)[0].split("=", 1) for line in lines))
    for name in SERVICES:
        assert [one["target"] for one in compose["services"][name]["volumes"]] == ["/etc/sixtries"]

    values = yaml.safe_load("\n".join(examples(CHART / "values.yaml")))
    objects = chart(tmp_path, settings=values | {"name_filter": False})
    [container] = objects["Deployment", "games-room"]["spec"]["template"]["spec"]["containers"]
    charted = without_files({one["name"]: one["value"] for one in container["env"]})
    assert charted.name_filter == "off"
    assert charted.footer_links == composed.footer_links != ()
    assert charted.frame_ancestors == composed.frame_ancestors != ()


def test_promtool_takes_the_alerts_and_each_fires_when_it_should():
    output_of("promtool", "check", "config", DEPLOY / "prometheus/prometheus.yml")
    tests = Path(__file__).with_name("alerts.test.yml")
    output_of("promtool", "test", "rules", tests)
    fired = {
        check["alertname"]
        for test in yaml.safe_load(tests.read_text())["tests"]
        for check in test["alert_rule_test"]
        if check.get("exp_alerts")
    }
    assert fired == {rule["alert"] for rule in alerts()}


def test_promtool_parses_every_query_of_the_dashboard(tmp_path):
    rules = [
        {"record": f"query:n{number}", "expr": query.replace("$__rate_interval", "1m")}
        for number, query in enumerate(dashboard_queries())
    ]
    (tmp_path / "rules").write_text(yaml.safe_dump({"groups": [{"name": "all", "rules": rules}]}))
    checked = output_of("promtool", "check", "rules", tmp_path / "rules")
    assert f"{len(rules)} rules found" in checked


def test_caddy_takes_the_compose_proxy(tmp_path):
    env = {"SITE": ":80", "XDG_DATA_HOME": str(tmp_path)}
    output_of("caddy", "validate", "--config", DEPLOY / "compose/Caddyfile", env=env)


def test_the_caddy_example_serves_the_games_under_their_path(tmp_path):
    port, homes = free_port(), {"XDG_DATA_HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    output_of("caddy", "validate", "--config", DEPLOY / "caddy/Caddyfile", env=homes)
    with Stack(tmp_path, {"SIXTRIES_ROOT_PATH": "/games"}).start() as stack:
        example = (DEPLOY / "caddy/Caddyfile").read_text()
        # Plain HTTP on loopback, so that Caddy asks nobody for a certificate.
        site = example.replace("\nexample.org {", f"\nhttp://127.0.0.1:{port} {{\nbind 127.0.0.1")
        assert site != example
        site = site.replace("127.0.0.1:8000", stack.url.removeprefix("http://"))
        (file := tmp_path / "Caddyfile").write_text("{\nadmin off\nauto_https off\n}\n" + site)
        stack.launch("caddy", ["caddy", "run", "--config", str(file)], port, homes).wait_listening()
        assert httpx.get(f"http://127.0.0.1:{port}/games/readyz").status_code == 200
        assert httpx.get(f"http://127.0.0.1:{port}/games").headers["location"] == "/games/"


def test_systemd_finds_nothing_wrong_with_the_unit(tmp_path):
    unit = (DEPLOY / "systemd/sixtries.service").read_text()
    (file := tmp_path / "sixtries.service").write_text(unit.replace("/opt/sixtries", sys.prefix))
    verified = run("systemd-analyze", "verify", file)
    assert verified.returncode == 0 and "sixtries" not in verified.stdout + verified.stderr


@pytest.mark.timeout(600)
def test_the_steps_of_the_image_give_a_service_that_passes_its_health_check(tmp_path):
    source, prefix = tmp_path / "source", tmp_path / "prefix"
    built = shutil.ignore_patterns("node_modules", "static")
    for line in (ROOT / ".dockerignore").read_text().splitlines():
        if line.startswith("!"):
            (target := source / line[1:]).parent.mkdir(parents=True, exist_ok=True)
            if (kept := ROOT / line[1:]).is_dir():
                shutil.copytree(kept, target, ignore=built)
            else:
                shutil.copy(kept, target)
    dockerfile = (DEPLOY / "Dockerfile").read_text().replace("/opt/sixtries", str(prefix))
    steps = [line.split(" ", 1) for line in dockerfile.splitlines() if line[:1].isupper()]
    for kind, step in steps:
        if kind == "RUN" and step.startswith("python "):
            output_of(sys.executable, *shlex.split(step)[1:], cwd=source)

    last, port = dict(steps), free_port()
    assert last["USER"] == "10001:10001"
    settings_of(dict(pair.split("=") for pair in last["ENV"].split()))
    entry, *arguments = json.loads(last["ENTRYPOINT"]) + json.loads(last["CMD"])
    _, *health_check = json.loads(last["HEALTHCHECK"].partition("CMD ")[2])
    env = {"SIXTRIES_METRICS_PORT": str(port)}

    def healthy():
        return run(prefix / "bin/python", *health_check, env=env).returncode == 0

    with Stack(tmp_path / "stack").start(BEHIND_GATEWAY) as stack:
        public = free_port()
        command = [str(prefix / "bin" / entry), *arguments, "--port", str(public)]
        gateway = stack.launch("gateway", command, public, env)
        stack.wait_ready()
        wait_until(healthy, "the health check")
        assert "<script" in httpx.get(gateway.url).text
        stack.one("nats").kill()
        wait_until(lambda: not healthy(), "the health check to fail")
        assert listening(port)
