"""What deploy/ ships, and certificates to run it with."""

import json

import trustme
import yaml

from loadtests.servers import ROOT

DEPLOY = ROOT / "deploy"


def alerts():
    [group] = yaml.safe_load((DEPLOY / "prometheus/alerts.yml").read_text())["groups"]
    return group["rules"]


def dashboard_queries():
    panels = json.loads((DEPLOY / "grafana/dashboard.json").read_text())["panels"]
    return [target["expr"] for panel in panels for target in panel["targets"]]


class Certificates:
    def __init__(self, folder):
        authority = trustme.CA()
        issued = authority.issue_cert("127.0.0.1")
        self.ca, self.cert, self.key = (folder / f"{name}.pem" for name in ("ca", "cert", "key"))
        authority.cert_pem.write_to_path(self.ca)
        issued.cert_chain_pems[0].write_to_path(self.cert)
        issued.private_key_pem.write_to_path(self.key)
        self.env = {
            "SIXTRIES_TLS_CA_FILE": str(self.ca),
            "SIXTRIES_TLS_CERT_FILE": str(self.cert),
            "SIXTRIES_TLS_KEY_FILE": str(self.key),
        }


def start_nginx_example(stack, port, gateway_url):
    """Serves the gateway at https://127.0.0.1:PORT/games/. Returns the authority's file."""
    site, tls = (DEPLOY / "nginx/sixtries.conf").read_text(), Certificates(stack.folder)
    for shipped, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": gateway_url.removeprefix("http://"),
        "/etc/ssl/example.org/fullchain.pem": str(tls.cert),
        "/etc/ssl/example.org/privkey.pem": str(tls.key),
    }.items():
        assert shipped in site
        site = site.replace(shipped, here)
    stack.start_nginx(port, site)
    return tls.ca
