"""Mistakes in marking words for translation, found by reading the source."""

import ast
import re
from string import Formatter

TRANSLATING = {"tr": 1, "tr_as": 2, "tr_count": 2, "translatable": 1, "translatable_as": 2}
"""How many of each one's first arguments go into the catalogues."""


def mistakes(source):
    """Each is a line's number, and what is wrong there."""
    tree = ast.parse(source)
    found = set()
    for node in ast.walk(tree):
        if _called(node) in TRANSLATING:
            found |= {(node.lineno, each) for each in _in_call(node)}
        if isinstance(node, ast.JoinedStr) and any(map(_has_words, ast.walk(node))):
            found.add((node.lineno, "Babel cannot see into an f-string"))
        if _called(node) in {"Refusal", "Card", "button", "menu", "embed"} and node.args:
            first = node.args[0]
            parts = first.values if isinstance(first, ast.JoinedStr) else [first]
            if any(_is_text(each) and re.search("[a-z]{3}", each.value) for each in parts):
                found.add((node.lineno, "these words are not translated"))
    for node in _run_at_import(tree):
        if _called(node) in {"tr", "tr_as", "tr_count"}:
            found.add((node.lineno, "this is translated once, at import"))
    return sorted(found)


def marked(source):
    """The first English form of each string that should be in the catalogues."""
    calls = filter(_has_words, ast.walk(ast.parse(source)))
    return {call.args[_called(call).endswith("_as")].value for call in calls}


def _in_call(call):
    name = _called(call)
    texts = call.args[: TRANSLATING[name]]
    if any(isinstance(each, ast.JoinedStr | ast.BinOp) for each in texts):
        yield "it is put together before it is translated"
    if name.startswith("translatable") or name == "tr_count":
        if not all(map(_is_text, texts)):
            yield "it needs the words themselves"
    elif isinstance(texts[-1], ast.IfExp) and _is_text(texts[-1].body):
        yield "Babel cannot see a choice of words"
    if not all(map(_is_text, texts)):
        return
    fields = [field for each in texts for field in Formatter().parse(each.value)]
    if any(
        key is not None and (spec or how or not key.isidentifier()) for _, key, spec, how in fields
    ):
        yield "a placeholder is a plain name"
    given = {each.arg for each in call.keywords}
    wanted = {key for _, key, _, _ in fields if key} - ({"count"} if name == "tr_count" else set())
    if not name.startswith("translatable") and None not in given and given != wanted:
        yield f"its values are {sorted(given)}, and its placeholders {sorted(wanted)}"


def _run_at_import(node):
    yield node
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        children = [node.args, *getattr(node, "decorator_list", [])]
    else:
        children = ast.iter_child_nodes(node)
    for child in children:
        yield from _run_at_import(child)


def _called(node):
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", None) or getattr(node.func, "attr", None)
    return None


def _has_words(node):
    return _called(node) in TRANSLATING and _is_text(node.args[TRANSLATING[_called(node)] - 1])


def _is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)
