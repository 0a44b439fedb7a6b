"""A server's own designs, which its referees keep and anybody may fly or copy."""

from collections.abc import Mapping, Sequence

from starduel_rules.core.language import tr
from starduel_rules.core.names import check_legible, meant, name_key
from starduel_rules.core.pieces import Design, DesignT
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.games import GAMES
from starduel_rules.referee.battles.rulings import check_referee
from starduel_rules.referee.designs import hangar, refusals
from starduel_rules.referee.designs.hangar import MOST_DESIGNS, RulesFor
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import library
from starduel_rules.store.database import Transaction
from starduel_rules.war.worldfile import MOST_WORLDS, LibraryWorld


class Library(Subject):
    async def shelved(self, asker: Asker, rules: RulesFor[DesignT]) -> list[DesignT]:
        async with self._desk.glancing() as tx:
            return await hangar.in_library(tx, asker.home, rules)

    async def take_in(
        self,
        asker: Asker,
        imported: Mapping[str, Sequence[Design]],
        *,
        replace: bool,
        worlds: Mapping[str, LibraryWorld] | None = None,
    ) -> dict[str, int]:
        """By game. All of them or none. Returns how many it did not already have just so.

        Any `worlds`, by their places in the sheet, are added to its own, or with `replace` take
        the place of them all.
        """
        async with self._desk.sitting() as sitting:
            await check_referee(sitting.tx, asker)
            added = {
                game: await _shelve(sitting.tx, asker, game, designs, replace=replace)
                for game, designs in imported.items()
            }
            if worlds:
                await _name_worlds(sitting.tx, asker, worlds, replace=replace)
            return added

    async def worlds(self, asker: Asker) -> list[LibraryWorld]:
        async with self._desk.glancing() as tx:
            return list(await library.worlds(tx, asker.home))

    async def retire_world(self, asker: Asker, name: str) -> LibraryWorld | None:
        """None if it has no such world."""
        async with self._desk.sitting() as sitting:
            await check_referee(sitting.tx, asker)
            worlds = await library.worlds(sitting.tx, asker.server)
            gone = next((each for each in worlds if name_key(each.world) == name_key(name)), None)
            if gone:
                del worlds[gone]
                await library.set_worlds(sitting.tx, asker.server, worlds)
            return gone

    async def copy_in(
        self, asker: Asker, rules: RulesFor[DesignT], name: str, new_name: str | None
    ) -> tuple[DesignT, DesignT | None]:
        """It takes the place of any of that name, which is how one is changed. Returns both."""
        async with self._desk.sitting() as sitting:
            await check_referee(sitting.tx, asker)
            copy = await hangar.copy_of(sitting.tx, asker, rules, name, new_name)
            shelved = await hangar.in_library(sitting.tx, asker.server, rules)
            old = next((d for d in shelved if name_key(d.name) == name_key(copy.name)), None)
            await _shelve(sitting.tx, asker, rules.name, [copy], replace=True)
            return copy, old

    async def retire(self, asker: Asker, rules: RulesFor[DesignT], name: str) -> DesignT:
        async with self._desk.sitting() as sitting:
            await check_referee(sitting.tx, asker)
            shelved = {d.name: d for d in await hangar.in_library(sitting.tx, asker.server, rules)}
            if (found := meant(name, shelved)) is None:
                noun = rules.design_noun
                raise Refusal(refusals.NONE_SHELVED_CALLED.about(noun, name=quoted(name)))
            await library.retire(sitting.tx, asker.server, rules.name, found)
            return shelved[found]


async def _shelve(
    tx: Transaction, asker: Asker, game: str, designs: Sequence[Design], *, replace: bool
) -> int:
    noun, shelved = GAMES[game].design_noun, await library.shelved(tx, asker.server, game)
    taken = {name_key(design.name): design.name for design in shelved}
    new = [design for design in designs if design not in shelved]
    clashes = [taken[key] for design in new if (key := name_key(design.name)) in taken]
    if clashes and not replace:
        raise Refusal(refusals.NAME_SHELVED.about(noun, names=", ".join(map(quoted, clashes))))
    if (total := len(shelved) + len(new) - len(clashes)) > MOST_DESIGNS:
        raise Refusal(refusals.TOO_MANY_SHELVED.about(noun, total=total, most=MOST_DESIGNS))
    for design in new:
        check_legible(design.name)
    for name in clashes:
        await library.retire(tx, asker.server, game, name)
    await library.add(tx, asker.server, asker.user, game, new)
    return len(new)


async def _name_worlds(
    tx: Transaction, asker: Asker, worlds: Mapping[str, LibraryWorld], *, replace: bool
) -> None:
    kept = {} if replace else await library.worlds(tx, asker.server)
    taken = {name_key(each.world) for each in kept}
    shelved = [design for game in GAMES for design in await library.shelved(tx, asker.server, game)]
    factions, faults = {name_key(design.faction) for design in shelved}, []
    for place, world in worlds.items():
        if world.faction and name_key(world.faction) not in factions:
            faults.append(
                tr(
                    "{place}, faction: the library has no ship of {faction}.",
                    place=place,
                    faction=quoted(world.faction),
                )
            )
        elif world not in kept and name_key(world.world) in taken:
            faults.append(
                tr(
                    "{place}, world: the library has {world} with another faction. "
                    "Set replace to True to replace all its worlds.",
                    place=place,
                    world=quoted(world.world),
                )
            )
    kept |= {each: asker.user for each in worlds.values() if each not in kept}
    if len(kept) > MOST_WORLDS:
        faults.append(
            tr(
                "That would give the library {total} worlds, and the most is {most}.",
                total=len(kept),
                most=MOST_WORLDS,
            )
        )
    if faults:
        raise Refusal("\n".join(faults))
    await library.set_worlds(tx, asker.server, kept)
