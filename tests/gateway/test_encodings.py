import pytest

from tests.support.client import call


@pytest.mark.parametrize("path", ["/api/places", "the main script"])
@pytest.mark.parametrize(
    ("accepted", "sent"),
    [("gzip", "gzip"), ("GZIP;q=0.5", "gzip"), ("gzip;q=0", None), ("identity", None), ("", None)],
)
async def test_a_body_is_compressed_only_for_whoever_takes_it(stack, path, accepted, sent):
    if path == "the main script":
        listed = (await call(stack.url, "GET", "/")).text
        path = "/assets/main-" + listed.partition('src="assets/main-')[2].partition('"')[0]
    response = await call(stack.url, "GET", path, headers={"Accept-Encoding": accepted})
    assert (response.status_code, response.headers.get("content-encoding")) == (200, sent)
