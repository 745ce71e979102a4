import httpx
from prometheus_client.parser import text_string_to_metric_families

from loadtests.harness.launcher import TLS


def families(url):
    return list(text_string_to_metric_families(httpx.get(f"{url}/metrics", verify=TLS).text))


def samples(url):
    return [sample for family in families(url) for sample in family.samples]


def value(url, name, **labels):
    return next(one.value for one in samples(url) if (one.name, one.labels) == (name, labels))
