"""Tests use the product from outside, so that a change to its insides breaks none of them."""

import ast
import re
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
NAMED_TUPLE_NAMES = {"_asdict", "_field_defaults", "_fields", "_make", "_replace"}
ALLOWED_OWNERS = {"self", "cls", "super()", "os"}
"""`os._exit` is documented, in spite of its name."""


def is_private(name):
    return bool(re.match(r"_[a-zA-Z]", name)) and name not in NAMED_TUPLE_NAMES


def is_forbidden(node):
    match node:
        case ast.Attribute(value=owner, attr=name):
            return is_private(name) and ast.unparse(owner) not in ALLOWED_OWNERS
        case ast.ImportFrom(names=names):
            return any(is_private(alias.name) for alias in names)
        case ast.Call(func=ast.Name(id=called) | ast.Attribute(attr=called), args=arguments):
            match called, arguments:
                case "setattr" | "delattr" | "patch", [ast.Constant(value=str()) | ast.JoinedStr(), *_]:
                    return True
                case "getattr" | "setattr" | "delattr" | "object", [_, ast.Constant(value=str(name)), *_]:
                    return is_private(name)
    return False


def forbidden_lines(source):
    return [node.lineno for node in ast.walk(ast.parse(source)) if is_forbidden(node)]


def test_no_test_patches_by_string_or_uses_a_private_name():
    assert [f"{path}:{line}" for path in TESTS.rglob("*.py") for line in forbidden_lines(path.read_bytes())] == []


@pytest.mark.parametrize(
    "source",
    [
        "club.bot._games",
        "from bot.host.computers import _new_pool",
        "monkeypatch.setattr('bot.app.GRACE', 0)",
        "mock.patch(f'{package}.GAME')",
        "monkeypatch.setattr(computers, '_new_pool', None)",
        "getattr(club.bot, '_games')",
    ],
)
def test_each_way_of_doing_so_is_noticed(source):
    assert forbidden_lines(source) == [1]
