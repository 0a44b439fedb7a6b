"""Importing and exporting designs: a player's own, or the server's library."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import discord

from starduel_cogs.hangar.wording import file_is_for, so_many, wording
from starduel_cogs.kit.answers import answer
from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.client import Interaction, asker, think
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.faults import DISCORD_FAULTS
from starduel_cogs.kit.text import plain
from starduel_rules.core.language import tr, tr_count
from starduel_rules.core.phrases import in_series
from starduel_rules.core.pieces import Design, DesignT
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.ruleset import AnyRuleSet
from starduel_rules.core.sheets import Form, NothingFound, Reading, check_size
from starduel_rules.games import GAMES
from starduel_rules.referee.designs.hangar import RulesFor
from starduel_rules.war.worldfile import LibraryWorld, read_worlds, write_worlds

IMPORT_OPTIONS = {
    "replace": "True to overwrite those that have the same names",
    "library": "Referees: into this server's library. One sheet may hold ships, fleets and worlds",
}
EXPORT_OPTIONS = {
    "format": "CSV opens in a spreadsheet",
    "library": "This server's library instead",
}
_ROWS_NAMED = 8
_Sheet = tuple[dict[str, Reading[Design]], dict[str, LibraryWorld]]
"""Its designs by game, and its worlds by place."""


async def import_designs(
    interaction: Interaction,
    rules: AnyRuleSet,
    file: discord.Attachment,
    *,
    replace: bool,
    library: bool,
) -> None:
    client, player = interaction.client, asker(interaction)
    try:
        check_size(file.size)
        read = _read_for_all_games if library else _read_for_one_game
        found, worlds = await think(
            interaction, partial(read, client.faces, rules, await file.read())
        )
        designs = {game: reading.designs for game, reading in found.items()}
        if library:
            added = await client.referee.library.take_in(
                player, designs, replace=replace, worlds=worlds
            )
        else:
            hangar, game = client.referee.hangar, rules.name
            added = {game: await hangar.take_in(player, rules, designs[game], replace=replace)}
    except DISCORD_FAULTS:
        raise Refusal(tr("Discord would not give me that file. Please send it again.")) from None
    except Refusal as refusal:
        raise Refusal(tr("Nothing was imported.") + f"\n{refusal}") from None
    await answer(interaction, _receipt(found, added, len(worlds), library=library))


async def export_designs(
    interaction: Interaction,
    rules: RulesFor[DesignT],
    write: Callable[[Sequence[DesignT], Form], bytes],
    form: Form,
    name: str | None,
    *,
    library: bool,
) -> None:
    referee, player, noun = interaction.client.referee, asker(interaction), rules.design_noun
    if name:
        designs = [await referee.hangar.find(player, rules, name)]
    elif library:
        designs = await referee.library.shelved(player, rules)
    else:
        designs = await referee.hangar.owned(player, rules)
    worlds = await referee.library.worlds(player) if library and not name else []
    if not (designs or worlds):
        raise Refusal(wording(rules).none_in_library if library else wording(rules).none_owned)
    # Translators: {designs} is such as "3 ships".
    words = tr(
        "{designs}. `/{command} import` reads this file back.",
        designs=so_many(rules, len(designs)),
        command=noun,
    )
    files = [Attachment(f"{noun}s.{form}", write(designs, form))] if designs else []
    if worlds:
        words += " " + tr("The library's worlds have a file of their own.")
        files.append(Attachment(f"worlds.{form}", write_worlds(worlds, form)))
    await answer(interaction, Card(words, files=files))


def _receipt(
    found: Mapping[str, Reading[Design]], added: Mapping[str, int], worlds: int, *, library: bool
) -> str:
    counts = [so_many(GAMES[game], added[game]) for game in found]
    if worlds:
        counts.append(tr_count("{count} world", "{count} worlds", worlds))
    sentences = [
        # Translators: {designs} is such as "3 ships and 1 fleet".
        tr("Imported {designs} into the library.", designs=in_series(counts))
        if library
        else tr("Imported {designs}.", designs=in_series(counts))
    ]
    if had := sum(len(reading.designs) - added[game] for game, reading in found.items()):
        sentences.append(_already_had(had, library=library))
    commands = [f"`/{GAMES[game].design_noun} list`" for game in found] or ["`/ship list`"]
    sentences.append(tr("See {commands}.", commands=in_series(commands)))
    remarks = dict.fromkeys(remark for reading in found.values() for remark in reading.remarks)
    return "\n".join([" ".join(sentences), *map(plain, remarks)])


def _already_had(count: int, *, library: bool) -> str:
    if library:
        # Translators: "it" is the library, which had so many of the designs in a file.
        return tr_count(
            "It already had {count}, unchanged.", "It already had {count}, unchanged.", count
        )
    return tr_count(
        "You already had {count}, unchanged.", "You already had {count}, unchanged.", count
    )


def _read_for_one_game(faces: Mapping[str, Face], rules: AnyRuleSet, data: bytes) -> _Sheet:
    """From a sheet that is for several games, it takes this one's rows."""
    try:
        return {rules.name: faces[rules.name].read_file(data)}, {}
    except Refusal as refusal:
        try:
            found, worlds = _read_for_all_games(faces, rules, data)
        except Refusal:
            raise refusal from None
    pointers = [
        file_is_for(other)
        for other in GAMES.values()
        if other.name in found and other.name != rules.name
    ]
    if worlds:
        pointers.append(
            tr("That file names worlds, which are for the library. Set library to True.")
        )
    if (own := found.get(rules.name)) is None:
        raise Refusal("\n".join(pointers))
    return {rules.name: Reading(own.designs, [*own.remarks, *pointers])}, {}


def _read_for_all_games(faces: Mapping[str, Face], rules: AnyRuleSet, data: bytes) -> _Sheet:
    """Every row must be taken by a game, or be a world, so that none is lost in silence."""
    found, lacking = {}, {}
    for game, face in faces.items():
        try:
            found[game] = face.read_file(data, shared=True)
        except NothingFound as lack:
            lacking[game] = lack
    if not found and (worlds := read_worlds(data)):
        return {}, worlds
    if not found:
        raise lacking[rules.name]
    first, *others = (reading.passed_over for reading in found.values())
    left_over = [place for place in first if all(place in other for other in others)]
    worlds = read_worlds(data, set(left_over)) if left_over else {}
    if untaken := [place for place in left_over if place not in worlds]:
        problems = [
            # Translators: {place} is where in a file, such as "Row 3".
            tr("{place} is neither a ship nor a fleet.", place=place)
            for place in untaken[:_ROWS_NAMED]
        ]
        hint = tr("A world needs its name in a column called world.")
        raise Refusal("\n".join([*problems, *map(str, lacking.values()), hint]))
    return found, worlds
