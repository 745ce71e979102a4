"""Prints what the public Python names of the version that runs this are like.

It is asked for `{"packages": [...]}`, to list every name that they define, or for
`{"names": [...]}`, to look those up however they are now provided.
"""

import ast
import dataclasses
import enum
import inspect
import json
import pkgutil
import sys
import types
import typing
from contextlib import suppress
from importlib import import_module

from pydantic import BaseModel

PLAIN = (str, int, float, bool, type(None))


def public_names(package):
    found = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    for module in (package, *(each.name for each in found)):
        if "._" not in module:
            yield module
            tree = ast.parse(inspect.getsource(import_module(module)))
            yield from (f"{module}:{name}" for name in defined_in(tree) if name[0] != "_")


def defined_in(tree):
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                yield from (part.id for part in ast.walk(target) if isinstance(part, ast.Name))


def describe(thing):
    if inspect.ismodule(thing):
        return {"kind": "module"}
    if inspect.isclass(thing):
        return describe_class(thing)
    if inspect.isroutine(thing) or hasattr(thing, "__wrapped__"):
        return {"kind": way_of_calling(thing), "parameters": parameters(thing)}
    if typing.get_origin(thing):
        return {"kind": "type", "choices": sorted(choices(thing))}
    described = {"kind": "value", "bases": ancestry(type(thing))}
    if isinstance(thing, dict):
        described["keys"] = sorted(map(str, thing))
    return described


def describe_class(cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("sixtries_")]
    declared = {name for base in ours for name in vars(base) if not name.startswith("_")}
    fields = fields_of(cls)
    members = {name: {"kind": "attribute"} for name in (*declared, *fields, *set_on_self(ours))}
    for name in declared - set(fields):
        if inspect.isroutine(member := getattr(cls, name, None)):
            members[name] = describe(member)
    described = {"kind": "class", "bases": ancestry(cls), "members": members}
    if issubclass(cls, enum.Enum):
        return described | {"choices": [f"{each.name}={each.value}" for each in cls]}
    if issubclass(cls, tuple):
        described["unpacks to"] = fields
    if getattr(cls, "_is_protocol", False):
        return described | {"is protocol": True}
    return described | {"parameters": parameters(cls)}


def fields_of(cls):
    if issubclass(cls, BaseModel):
        return list(cls.model_fields)
    if dataclasses.is_dataclass(cls):
        return [field.name for field in dataclasses.fields(cls) if field.name[0] != "_"]
    if hasattr(cls, "__required_keys__"):
        return list(cls.__annotations__)
    return list(getattr(cls, "__struct_fields__", None) or getattr(cls, "_fields", ()))


def set_on_self(classes):
    for cls in classes:
        with suppress(OSError, TypeError):  # a class that a call made has no source
            for node in ast.walk(ast.parse(inspect.getsource(cls))):
                match node:
                    case ast.Attribute(ast.Name("self"), name, ast.Store()) if name[0] != "_":
                        yield name


def ancestry(cls):
    return [base.__name__ for base in cls.__mro__ if not base.__name__.startswith("_")]


def way_of_calling(function):
    inner = inspect.unwrap(function)
    if inspect.isasyncgenfunction(inner):
        return "async generator" if inner is function else "async context manager"
    if inspect.isgeneratorfunction(inner) and inner is not function:
        return "context manager"
    return "coroutine function" if inspect.iscoroutinefunction(inner) else "function"


def parameters(function):
    """Each is a name, a kind and a default: None without one, and `...` unless it is plain."""

    def default(value):
        if value is inspect.Parameter.empty:
            return None
        return repr(value) if isinstance(value, PLAIN) else "..."

    try:
        listed = inspect.signature(function).parameters.values()
    except ValueError:  # built in, as for an exception, and so it takes anything
        return [["args", "VAR_POSITIONAL", None]]
    return [[each.name, each.kind.name, default(each.default)] for each in listed]


def choices(annotation):
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Literal:
        return set(map(repr, arguments))
    if origin is typing.Annotated:
        return choices(arguments[0])
    if origin in (typing.Union, types.UnionType):
        return set().union(*map(choices, arguments))
    return {(origin or annotation).__name__}


def main():
    question, described = json.load(sys.stdin), {}
    listed = (name for package in question.get("packages", ()) for name in public_names(package))
    for name in question.get("names") or listed:
        module, _, attribute = name.partition(":")
        try:
            thing = (
                getattr(import_module(module), attribute) if attribute else import_module(module)
            )
        except (ImportError, AttributeError):
            continue
        described[name] = describe(thing)
    json.dump(described, sys.stdout)


if __name__ == "__main__":
    main()
