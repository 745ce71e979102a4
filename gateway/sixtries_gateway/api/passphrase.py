"""The passphrase that an operator can ask of hosts."""

import hashlib
import hmac
import unicodedata

from fastapi import Request

from sixtries_gateway.gateway import Gateway
from sixtries_gateway.limits import address_of, rate_limited
from sixtries_protocol.errors import Refusal


def check_passphrase(given: str | None, request: Request, gateway: Gateway) -> None:
    wanted = gateway.settings.host_passphrase
    if not wanted:
        return
    if not given:
        message = "passphrase: hosting on this site needs one."
        raise Refusal("passphrase_needed", message, field="passphrase")
    failures, address = gateway.limits.wrong_passphrases, address_of(request.scope)
    # Before the comparison, or the answer would still tell a right one from a wrong one.
    if failures.is_spent(address):
        raise rate_limited("wrong passphrases from this address")
    if not hmac.compare_digest(_digest(given), _digest(wanted)):
        failures.take(address)
        message = "passphrase: that is not this site's passphrase."
        raise Refusal("passphrase_needed", message, field="passphrase", reason="passphrase_wrong")


def _digest(passphrase: str) -> bytes:
    """Of one length, so that the time of a comparison does not give the length away."""
    return hashlib.sha256(unicodedata.normalize("NFKC", passphrase).strip().encode()).digest()
