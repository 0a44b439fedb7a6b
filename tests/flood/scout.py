"""Finds every command and control by itself, and tries each on the worst data in several ways."""

import re
import shutil
from collections import Counter, deque
from dataclasses import dataclass
from random import Random
from typing import get_args

from discord import AppCommandOptionType as Kind

from starduel_bot import create_bot
from starduel_cogs.kit.control import Control
from tests.flood.acts import Command, Form, Press, Typing, answers_to
from tests.ships import sheet
from tests.tour import every_command
from tests.world import components

_TYPED = {
    "by": "1h",
    "daily_at": "20:00",
    "time": "1d",
    "time_zone": "Berlin",
    "optional_rules": "none",
}
"""Words that an option cannot be guessed to take. Without its entry, a command is still tried."""
_USUAL_FIELDS = {"game": "duel", "round": "1"}


@dataclass(frozen=True)
class Trial:
    lead_up: tuple
    """The acts that bring its control about."""
    act: object
    cost: float


class Scout:
    def __init__(self, worst, around, tries):
        """`around` awaits an act, and returns its result and what it cost.

        It presses `tries` controls of each kind, and makes as many mixes for each option.
        """
        self.worst, self.world, self._around = worst, worst.world, around
        self._tries = tries
        self.snapshot = self.world.settings.database.with_name("snapshot.db")
        self.costliest = {}
        """A Trial for each name."""
        self._waiting, self._met, self._kinds = deque(), set(), Counter()

    async def explore(self):
        await self._restart(lambda database: shutil.copy(database, self.snapshot))
        for name, command in every_command(self.world.env.bot).items():
            self._waiting += [((), Command(name, each)) for each in self._ways_to_give(command)]
            for option in (each.name for each in command.parameters if each.autocomplete):
                self._waiting += [((), Typing(name, option, typed)) for typed in ("", "s" * 100)]
        await self._try_all()
        for kind in (each for each in Control.__subclasses__() if each.code not in self.costliest):
            subject = next((name for name in kind.model_fields if name in self.worst.subjects), "")
            for number in self.worst.subjects.get(subject, [0]):
                self._meet((), _made_up(kind, {subject: str(number)}))
        await self._try_all()
        await self.go_back()
        return self.costliest

    async def go_back(self):
        await self._restart(lambda database: shutil.copy(self.snapshot, database))

    async def _restart(self, meanwhile):
        await self.world.env.bot.close()
        meanwhile(self.world.settings.database)
        await self.world.env.restart_bot(create_bot(self.world.settings))

    async def _try_all(self):
        while self._waiting:
            await self._try(*self._waiting.popleft())

    async def _try(self, lead_up, act):
        world, pest = self.world, self.worst.pest
        # The allowance, which would soon refuse the scout, goes by the clock on the wall.
        world.jump(1)
        writer = world.env.bot.database._writer.direct
        changes = writer.total_changes
        for earlier in lead_up:
            await earlier.send(world, pest)
        result, cost = await self._around(act, act.send(world, pest))
        if act.name not in self.costliest or cost > self.costliest[act.name].cost:
            self.costliest[act.name] = Trial(lead_up, act, cost)
        if result.modal:
            self._waiting.append((lead_up, Form(act, result.modal["custom_id"].partition(":")[0])))
        has_changed = writer.total_changes != changes
        for answer in answers_to(result):
            for control in components(answer):
                self._meet((*lead_up, act) if has_changed else (), control)
        if has_changed:
            await self.go_back()

    def _meet(self, lead_up, control):
        """Controls that differ only in a stamp, or a number after the first, are of one kind."""
        custom_id = control.get("custom_id")
        if custom_id is None or control.get("disabled") or custom_id in self._met:
            return
        kind = *re.findall(r"^[\w-]+:\d{1,9}\b", custom_id), re.sub(r":[\da-f]*\b", "", custom_id)
        self._met.add(custom_id)
        self._kinds[kind] += 1
        if self._kinds[kind] <= self._tries:
            self._waiting.append((lead_up, Press(control)))

    def _ways_to_give(self, command):
        """With each subject and each choice. Some options exclude others, so it tries mixes."""
        options = {each.name: each for each in command.parameters}
        every = {name: self._most(command, each) for name, each in options.items()}
        every = {name: value for name, value in every.items() if value is not None}
        few = {name: every[name] for name in every if options[name].required}
        ways = [few, every]
        for kind in filter(options.get, self.worst.subjects):
            for subject in self.worst.subjects[kind].values():
                ways += [few | {kind: subject}, every | {kind: subject}]
        for name, option in options.items():
            ways += [few | {name: choice.value} for choice in option.choices]
        dice = Random(0)
        for _ in range(self._tries * len(every)):
            ways.append(few | {name: every[name] for name in every if dice.random() < 0.6})
        return [way for n, way in enumerate(ways) if way not in ways[:n]]

    def _most(self, command, option):
        """The value that is likely to cost the most, or None to leave the option out."""
        worst, name = self.worst, option.name
        if name in worst.subjects:
            return None
        if option.choices:
            return option.choices[-1].value
        match option.type:
            case Kind.boolean:
                return True
            case Kind.integer:
                return worst.size.solved_turns if name == "turns" else option.max_value
            case Kind.user:
                return worst.crowd[0] if name == "player" else worst.rival
            case Kind.attachment:
                return worst.file_of(command.root_parent.name)
            case Kind.string:
                known = _TYPED | sheet("New") | {"ship": "Slow 3", "enemy": "Slow 4"}
                return (known | {"fleet": "Slow 3"}).get(name, "x" if option.required else None)
        return None


def _made_up(kind, subject):
    """A button of a kind that no private answer has shown, as near as it can be guessed."""
    values = []
    for name, field in kind.model_fields.items():
        if not field.is_required():
            break
        literal = [each for each in get_args(field.annotation) if isinstance(each, str)]
        usual = _USUAL_FIELDS.get(name, literal[0] if literal else "0")
        values.append(subject.get(name, usual))
    custom_id = ":".join([kind.code, *values])
    return {"type": 2, "style": 2, "label": "Press", "custom_id": custom_id}
