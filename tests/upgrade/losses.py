"""What one JSON value has that a later one lacks. The later one may have more fields."""


def losses(old, new, where=""):
    return list(_losses(old, new, where))


def _losses(old, new, where):
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from _losses(value, new[key], f"{where}.{key}")
            else:
                yield f"{where}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _losses(*pair, f"{where}[{index}]")
    elif old != new:
        yield f"{where} was {old!r} and is {new!r}"
