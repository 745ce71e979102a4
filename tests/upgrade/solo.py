import httpx

from loadtests.harness.launcher import TLS

PLACES = {"Egypt": "EG", "Peru": "PE", "Japan": "JP", "Norway": "NO", "Canada": "CA", "Cuba": "CU"}


def played_out(address):
    """The guesses that end the daily or practice round at that address, and the reply to them."""
    played = {"guesses": list(PLACES.values())}
    while not (reply := httpx.post(f"{address}/guesses", json=played, verify=TLS)).is_success:
        played["guesses"].pop()  # no guess may follow a right one
    return played, reply.json()
