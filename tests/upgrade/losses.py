def losses(old, new, where=""):
    """What one JSON value has that a later one lacks. The later one may have more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        gone = [f"{where}.{key} is gone" for key in old if key not in new]
        kept = (losses(old[key], new[key], f"{where}.{key}") for key in old if key in new)
        return gone + [loss for each in kept for loss in each]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return losses(dict(enumerate(old)), dict(enumerate(new)), where)
    return [f"{where} was {old!r} and is {new!r}"] if old != new else []
