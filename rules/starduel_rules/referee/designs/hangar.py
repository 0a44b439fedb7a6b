"""A player's own designs."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from starduel_rules.core.ids import ServerId
from starduel_rules.core.language import tr, translatable
from starduel_rules.core.names import check_legible, meant, name_key
from starduel_rules.core.nouns import ByNoun
from starduel_rules.core.pieces import Design, DesignT
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.core.ruleset import AnyRuleSet, RuleSet
from starduel_rules.core.spelling import nearest
from starduel_rules.referee.designs import refusals
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import designs, library
from starduel_rules.store.database import Transaction

MOST_DESIGNS = 50

RulesFor = RuleSet[DesignT, Any, Any, Any, Any]

_UNNAMED = ByNoun(translatable("New ship"), translatable("New fleet"), translatable("New design"))


class NameTaken(Refusal):
    pass


class Hangar(Subject):
    async def owned(self, asker: Asker, rules: RulesFor[DesignT]) -> list[DesignT]:
        async with self._desk.reading() as tx:
            return await owned(tx, asker, rules)

    async def find(self, asker: Asker, rules: RulesFor[DesignT], name: str) -> DesignT:
        async with self._desk.reading() as tx:
            return await flyable(tx, asker, rules, name)

    async def find_in_any(
        self, asker: Asker, games: Sequence[AnyRuleSet], name: str
    ) -> tuple[AnyRuleSet, Design]:
        """From the first of these games in which the player can fly one of that name."""
        async with self._desk.reading() as tx:
            for rules in games:
                with suppress(Refusal):
                    return rules, await flyable(tx, asker, rules, name)
            return games[0], await flyable(tx, asker, games[0], name)

    async def register(
        self, asker: Asker, rules: AnyRuleSet, new: Sequence[Design], *, replace: bool = False
    ) -> None:
        """All of them or none."""
        async with self._desk.sitting() as sitting:
            await register(sitting.tx, asker, rules, new, replace=replace)

    async def take_in(
        self, asker: Asker, rules: AnyRuleSet, imported: Sequence[Design], *, replace: bool
    ) -> int:
        """Registers those that the player does not already have just so. Returns how many."""
        async with self._desk.sitting() as sitting:
            own = await owned(sitting.tx, asker, rules)
            new = [design for design in imported if design not in own]
            try:
                await register(sitting.tx, asker, rules, new, replace=replace)
            except NameTaken as clash:
                raise Refusal(f"{clash} " + tr("Or import with replace set to True.")) from None
            return len(new)

    async def draft(self, asker: Asker, rules: RulesFor[DesignT]) -> DesignT:
        async with self._desk.reading() as tx:
            return await on_the_board(tx, asker, rules)

    async def rework(
        self,
        asker: Asker,
        rules: RulesFor[DesignT],
        changes: Callable[[DesignT], Mapping[str, object]],
    ) -> DesignT:
        """Change the design on the drawing board."""
        async with self._desk.sitting() as sitting:
            old = await on_the_board(sitting.tx, asker, rules)
            new = rules.design_type.checked(**old.model_dump() | dict(changes(old)))
            await designs.save_draft(sitting.tx, asker.server, asker.user, rules.name, new)
            return new

    async def edit(
        self, asker: Asker, rules: RulesFor[DesignT], name: str, changes: Mapping[str, object]
    ) -> DesignT:
        if not changes:
            raise Refusal(tr("Nothing to change. Add the options that should be different."))
        async with self._desk.sitting() as sitting:
            old = await _remove(sitting.tx, asker, rules, name)
            new = rules.design_type.checked(**old.model_dump() | dict(changes))
            await register(sitting.tx, asker, rules, [new])
            return new

    async def copy(
        self, asker: Asker, rules: RulesFor[DesignT], name: str, new_name: str | None
    ) -> DesignT:
        async with self._desk.sitting() as sitting:
            copy = await copy_of(sitting.tx, asker, rules, name, new_name)
            await register(sitting.tx, asker, rules, [copy])
            return copy

    async def retire(self, asker: Asker, rules: RulesFor[DesignT], name: str) -> DesignT:
        async with self._desk.sitting() as sitting:
            return await _remove(sitting.tx, asker, rules, name)


async def owned(tx: Transaction, asker: Asker, rules: RulesFor[DesignT]) -> list[DesignT]:
    """In a DM, those of all their servers."""
    if asker.server_or_none is None:
        stored = await designs.owned_anywhere(tx, asker.user, rules.name)
    else:
        stored = await designs.owned(tx, asker.server, asker.user, rules.name)
    return [rules.design_type.of(design) for design in stored]


async def in_library(tx: Transaction, server: ServerId, rules: RulesFor[DesignT]) -> list[DesignT]:
    return [rules.design_type.of(each) for each in await library.shelved(tx, server, rules.name)]


async def flyable(tx: Transaction, asker: Asker, rules: RulesFor[DesignT], name: str) -> DesignT:
    """The player's own design of that name, or else the library's, or else the built-in one."""
    own, shelved = await owned(tx, asker, rules), await in_library(tx, asker.home, rules)
    return named(name, [*own, *unhidden([*shelved, *rules.stock()], own)], rules.design_noun)


async def copy_of(
    tx: Transaction, asker: Asker, rules: RulesFor[DesignT], name: str, new_name: str | None
) -> DesignT:
    original = await flyable(tx, asker, rules, name)
    return rules.design_type.checked(**original.model_dump() | {"name": new_name or original.name})


def unhidden(shared: Sequence[DesignT], own: Sequence[DesignT] = ()) -> list[DesignT]:
    """Those whose names are not taken by one of the player's own, or by an earlier one."""
    taken, shown = {name_key(design.name) for design in own}, []
    for design in shared:
        if (key := name_key(design.name)) not in taken:
            taken.add(key)
            shown.append(design)
    return shown


def named(name: str, among: Sequence[DesignT], noun: str) -> DesignT:
    names = [design.name for design in among]
    if (found := meant(name, names)) is not None:
        return among[names.index(found)]
    close = nearest(name, names)
    if close:
        advice = tr("Nearest: {names}.", names=", ".join(close))
    else:
        advice = tr("See /{command} list.", command=noun)
    raise Refusal(f"{refusals.NONE_CALLED.about(noun, name=quoted(name))} {advice}")


async def on_the_board(tx: Transaction, asker: Asker, rules: RulesFor[DesignT]) -> DesignT:
    if saved := await designs.draft(tx, asker.server, asker.user, rules.name):
        return rules.design_type.of(saved)
    return rules.stock()[0].but(name=_UNNAMED.about(rules.design_noun))


async def _remove(tx: Transaction, asker: Asker, rules: RulesFor[DesignT], name: str) -> DesignT:
    own, noun = await owned(tx, asker, rules), rules.design_noun
    design = await flyable(tx, asker, rules, name)
    if design not in own:
        is_shelved = design in await in_library(tx, asker.home, rules)
        words = refusals.THE_LIBRARYS if is_shelved else refusals.BUILT_IN
        raise Refusal(words.about(noun, name=quoted(name)))
    await designs.remove(tx, asker.server, asker.user, rules.name, design.name)
    return design


async def register(
    tx: Transaction,
    asker: Asker,
    rules: AnyRuleSet,
    new: Sequence[Design],
    *,
    replace: bool = False,
) -> None:
    noun = rules.design_noun
    taken = {name_key(design.name): design.name for design in await owned(tx, asker, rules)}
    for design in new:
        check_legible(design.name)
        if replace and (old := taken.pop(name_key(design.name), None)) is not None:
            await designs.remove(tx, asker.server, asker.user, rules.name, old)
    if clashes := [quoted(design.name) for design in new if name_key(design.name) in taken]:
        raise NameTaken(refusals.NAME_TAKEN.about(noun, names=", ".join(clashes)))
    if (total := len(taken) + len(new)) > MOST_DESIGNS:
        raise Refusal(refusals.TOO_MANY.about(noun, total=total, most=MOST_DESIGNS))
    await designs.save(tx, asker.server, asker.user, rules.name, new)
