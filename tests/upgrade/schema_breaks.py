"""How a client that was written against one OpenAPI document or JSON schema fails with another."""

from dataclasses import dataclass
from functools import reduce
from math import inf

LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def route_breaks(old, new):
    for path, operations in old["paths"].items():
        for method, was in operations.items():
            route = f"{method.upper()} {path}"
            if now := new["paths"].get(path, {}).get(method):
                sent, received = Schemas(old, new, sent=True), Schemas(old, new, sent=False)
                yield from sent.breaks(route, _request(was), _request(now))
                yield from received.breaks(route, _responses(was), _responses(now))
            else:
                yield f"{route} is gone"


def message_breaks(old, new):
    for way in ("sent", "received"):
        yield from Schemas(old[way], new[way], way == "sent").breaks(way, old[way], new[way])
    # During an upgrade, whatever the release puts on the bus is read by this code.
    for name, was in old["bus"].items():
        if now := new["bus"].get(name):
            yield from Schemas(was, now, sent=True).breaks(name, was, now)
        else:
            yield f"{name} is gone"


def _request(operation):
    """All that is sent, as the schema of one object."""
    parts = {f"{each['in']} {each['name']}": each for each in operation.get("parameters", ())}
    if body := operation.get("requestBody"):
        parts["body"] = body | body["content"]["application/json"]
    properties = {name: part["schema"] for name, part in parts.items()}
    required = [name for name, part in parts.items() if part.get("required")]
    return {"properties": properties, "required": required}


def _responses(operation):
    properties = {
        f"{status} {media_type}": content.get("schema", {})
        for status, response in operation["responses"].items()
        for media_type, content in response.get("content", {"empty": {}}).items()
    }
    return {"properties": properties}


@dataclass
class Schemas:
    """What is `sent` must still be taken. What is received may gain fields and cases."""

    old_document: dict
    new_document: dict
    sent: bool

    def breaks(self, where, old, new):
        candidates = _cases(new, self.new_document)
        for case in _cases(old, self.old_document):
            alike = [each for each in candidates if _kind(each) in (_kind(case), (None, None))]
            kind, tag = _kind(case)
            here = f"{where}[{tag}]" if tag else where
            found = [list(self._case_breaks(here, case, each)) for each in alike]
            yield from min(found, key=len, default=[f"{here} is no longer {tag or kind}"])
        is_null = [
            any(each.get("type") == "null" for each in cases)
            for cases in (_cases(old, self.old_document), candidates)
        ]
        if not self.sent and is_null == [False, True]:
            yield f"{where} may now be null"

    def _case_breaks(self, where, old, new):
        if _values(new) and (lost := [each for each in _values(old) if each not in _values(new)]):
            yield f"{where} has lost the values {lost}"
        required = [set(schema.get("required", ())) for schema in (old, new)]
        if self.sent:
            yield from (f"{where} now needs {name}" for name in required[1] - required[0])
            narrower = [key for key in LOWER_BOUNDS if new.get(key, -inf) > old.get(key, -inf)]
            narrower += [key for key in UPPER_BOUNDS if new.get(key, inf) < old.get(key, inf)]
            yield from (f"{where} has a stricter {key}" for key in narrower)
            if _values(new) and not _values(old):
                yield f"{where} now takes only {_values(new)}"
            if old.get("default") not in (None, new.get("default")):
                yield f"{where} has another default"
        for name, was in old.get("properties", {}).items():
            if name not in new.get("properties", {}):
                yield f"{where}.{name} is gone"
                continue
            if not self.sent and name in required[0] - required[1]:
                yield f"{where}.{name} may now be missing"
            yield from self.breaks(f"{where}.{name}", was, new["properties"][name])
        for inner in ("items", "additionalProperties"):
            if isinstance(old.get(inner), dict) and isinstance(new.get(inner), dict):
                yield from self.breaks(f"{where}[]", old[inner], new[inner])


def _cases(schema, document):
    if "$ref" in schema:
        return _cases(reduce(dict.get, schema["$ref"].split("/")[1:], document), document)
    if union := schema.get("anyOf") or schema.get("oneOf"):
        return [case for each in union for case in _cases(each, document)]
    return [schema]


def _kind(schema):
    """Its JSON type and, for a frame, its own `type`."""
    return schema.get("type"), schema.get("properties", {}).get("type", {}).get("const")


def _values(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum", [])
