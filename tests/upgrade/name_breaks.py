"""How code that was written against one description of Python names fails with another."""

from inspect import Parameter, Signature

NAMED = ("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY")
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def name_breaks(old, new, prefix=""):
    for name, was in old.items():
        if name in new:
            yield from _breaks(prefix + name, was, new[name])
        else:
            yield f"{prefix}{name} is gone"


def _breaks(name, old, new):
    if old["kind"] != new["kind"]:
        yield f"{name} was a {old['kind']} and is a {new['kind']}"
        return
    for part in ("bases", "choices", "keys"):
        if lost := [each for each in old.get(part, ()) if each not in new.get(part, ())]:
            yield f"{name} has lost the {part} {', '.join(lost)}"
    if "unpacks to" in old and old["unpacks to"] != new.get("unpacks to"):
        yield f"{name} no longer unpacks to {', '.join(old['unpacks to'])}"
    if "parameters" in old and (reason := _unbound(old["parameters"], new.get("parameters", []))):
        yield f"{name}: {reason}"
    yield from name_breaks(old.get("members", {}), new.get("members", {}), f"{name}.")
    if old.get("is protocol") and (added := new["members"].keys() - old["members"].keys()):
        yield f"{name} asks its implementers for {', '.join(sorted(added))}"


def _unbound(old, new):
    """Tries the shortest and the longest old call, each by position and by keyword."""
    signature = Signature(
        [
            Parameter(name, getattr(Parameter, kind), default=default or Parameter.empty)
            for name, kind, default in new
        ]
    )
    kinds, defaults = ({each[0]: each[at] for each in new} for at in (1, 2))
    for name, kind, default in old:
        if kind.startswith("VAR_") and kind not in kinds.values():
            return f"it no longer takes any number of {name}"
        if default not in (None, "...") and defaults.get(name) not in (default, None):
            return f"the default of {name} was {default} and is {defaults[name]}"
    longest = [each for each in old if not each[1].startswith("VAR_")]
    for given in ([each for each in longest if each[2] is None], longest):
        for by_position in (POSITIONAL, POSITIONAL[:1]):
            positional = [name for name, kind, _ in given if kind in by_position]
            keywords = {name: name for name, kind, _ in given if kind not in by_position}
            try:
                bound = signature.bind(*positional, **keywords)
            except TypeError as error:
                return f"an old call fails: {error}"
            for name, kind, _ in given:
                if kind in NAMED and name in kinds and bound.arguments.get(name) != name:
                    return f"{name} has moved"
    return None
