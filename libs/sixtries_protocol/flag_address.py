"""The address of a flag that is a clue.

It is made from the picture and a label, and not from the place. So it tells no more than the
picture does, needs nothing stored, and is new wherever the label is.
"""

from hashlib import blake2b

LABEL_DIGITS = 12


def _hashed(text: str, digits: int) -> str:
    return blake2b(text.encode(), digest_size=digits // 2).hexdigest()


def fingerprint(svg: str) -> str:
    return _hashed(svg, 32)


def flag_id(label: str, fingerprint: str) -> str:
    return label + _hashed(f"{label} {fingerprint}", 24)


def flag_address(fingerprint: str, occasion: str) -> str:
    """Relative to the site's root. `occasion` names the puzzle, and is not shown."""
    return f"api/flags/{flag_id(_hashed(occasion, LABEL_DIGITS), fingerprint)}.svg"
