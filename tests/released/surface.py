"""All that an outside program can lean on, as plain data: commands, options and Python names."""

import ast
import dataclasses
import inspect
import pkgutil
from importlib import import_module
from types import SimpleNamespace
from typing import Literal, get_args, get_origin

import typer
from pydantic import BaseModel

import starduel_rules
from starduel_bot import Settings, create_bot
from starduel_bot.cli import app
from starduel_rules.referee.desk import Desk
from starduel_rules.store.database import Database
from tests.reference import shell_commands, slash_commands

EVERY_NAME = ("core", "duel", "fleet", "campaign", "war", "records", "games")
CLASSES_ONLY = ("referee", "store.database", "store.battle", "store.campaign")

JSON_COMMANDS = (
    "fight Harrier Bulwark --seed s",
    "odds Harrier Bulwark",
    "ships",
    "fleet shot d8 d6",
    "fleet simulate --battles 1",
    "fleet list",
    "war simulate --wars 1",
)


def slash_surface():
    return {
        command.qualified_name: {
            option.display_name: {
                "type": option.type.name,
                "required": option.required,
                "choices": [choice.value for choice in option.choices],
                "range": [option.min_value, option.max_value],
            }
            for option in command.parameters
        }
        for command in slash_commands()
    }


def shell_surface():
    return {
        name: [
            {"names": [*each.opts, *each.secondary_opts], "required": each.required}
            for each in command.params
        ]
        for name, command in shell_commands(typer.main.get_command(app), "starduel")
    }


def json_keys(document, path=""):
    """Every key at every depth, as a path such as `a.defense`."""
    if isinstance(document, list):
        return {key for entry in document for key in json_keys(entry, path)}
    if not isinstance(document, dict):
        return set()
    found = {path + key for key in document}
    return found.union(*(json_keys(value, f"{path}{key}.") for key, value in document.items()))


def python_surface():
    """By `module:name` or `module:Class.member`, what `describe` says of it."""
    names = ["starduel_bot:Settings", "starduel_bot:create_bot"]
    for found in pkgutil.walk_packages(starduel_rules.__path__, "starduel_rules."):
        within = found.name.removeprefix("starduel_rules.")
        module = import_module(found.name)
        if _is_under(within, EVERY_NAME):
            names += [f"{found.name}:{name}" for name in _defined_in(module)]
        elif _is_under(within, CLASSES_ONLY):
            classes = [n for n in _defined_in(module) if inspect.isclass(getattr(module, n))]
            names += [f"{found.name}:{name}" for name in classes]
    members = [f"{name}.{member}" for name in names for member in _members(resolve(name))]
    return {name: describe(name) for name in sorted(names + members)}


def attributes():
    """What the two objects that a program wires up have, beyond what their classes show."""
    settings = Settings(_env_file=None)
    referee = create_bot(settings).referee
    desk = Desk(Database(settings.database), lambda: None, SimpleNamespace())
    return {
        name: sorted(each for each in dir(thing) if not each.startswith("_"))
        for name, thing in (("Referee", referee), ("Desk", desk))
    }


def resolve(name):
    module, _, path = name.partition(":")
    thing = import_module(module)
    for part in path.split("."):
        thing = getattr(thing, part)
    return thing


def describe(name):
    thing = resolve(name)
    if get_origin(thing) is Literal:
        return {"values": list(get_args(thing))}
    if inspect.isclass(thing) and issubclass(thing, BaseModel):
        fields = thing.model_fields.items()
        return {"parameters": [["*" + n, field.is_required()] for n, field in fields]}
    if inspect.isclass(thing) and inspect.isabstract(thing):
        return {"abstract": sorted(thing.__abstractmethods__)}
    if inspect.isclass(thing) and issubclass(thing, Exception) and "__init__" not in vars(thing):
        return {}
    if inspect.isclass(thing) or inspect.isfunction(inspect.unwrap(thing)):
        return {"parameters": _parameters(thing)} if _is_ours(thing) else {}
    return {}


def _parameters(function):
    """Each one's name and whether it is required. A star marks one that is given by name only."""
    marks = {
        inspect.Parameter.KEYWORD_ONLY: "*",
        inspect.Parameter.VAR_POSITIONAL: "*…",
        inspect.Parameter.VAR_KEYWORD: "**…",
    }
    described = []
    for each in inspect.signature(function).parameters.values():
        mark = marks.get(each.kind, "")
        described.append([mark + each.name, each.default is each.empty and "…" not in mark])
    return described


def _is_under(module, packages):
    return any(module == each or module.startswith(f"{each}.") for each in packages)


def _is_ours(thing):
    return thing.__module__.startswith("starduel_")


def _defined_in(module):
    names = set(getattr(module, "__all__", ()))
    for statement in ast.parse(inspect.getsource(module)).body:
        match statement:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                names.add(statement.name)
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
                names |= {each.id for each in ast.walk(target) if isinstance(each, ast.Name)}
    return sorted(name for name in names if not name.startswith("_"))


def _members(thing):
    if not inspect.isclass(thing):
        return []
    own = {name for base in thing.__mro__ if _is_ours(base) for name in vars(base)}
    if dataclasses.is_dataclass(thing):
        own -= {field.name for field in dataclasses.fields(thing)}
    return sorted(name for name in own if not name.startswith(("_", "model_")))
