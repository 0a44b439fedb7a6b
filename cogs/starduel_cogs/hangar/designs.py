"""What `/ship` and `/fleet` both do with a player's designs."""

from functools import partial
from itertools import groupby

from starduel_cogs.hangar.wording import wording
from starduel_cogs.kit.answers import answer
from starduel_cogs.kit.card import Card
from starduel_cogs.kit.client import Interaction, asker, prepare
from starduel_cogs.kit.paging import PAGE
from starduel_cogs.kit.text import bold, pages, plain
from starduel_rules.core.language import tr
from starduel_rules.core.pieces import Design
from starduel_rules.core.refusal import Refusal
from starduel_rules.core.ruleset import AnyRuleSet

COPY_TO_LIBRARY = "Referees: put the copy in this server's library, for everybody"
RETIRE_FROM_LIBRARY = "Referees: take it out of this server's library"


async def show(interaction: Interaction, rules: AnyRuleSet, name: str) -> None:
    found = await interaction.client.referee.hangar.find(asker(interaction), rules, name)
    await answer(interaction, await design_card(interaction, rules, found))


async def copy(
    interaction: Interaction, rules: AnyRuleSet, name: str, new_name: str | None, *, library: bool
) -> None:
    referee, player = interaction.client.referee, asker(interaction)
    if library:
        made, old = await referee.library.copy_in(player, rules, name, new_name)
        lead = tr("It is in the library, for anybody here to fly or copy.")
        if old and old != made:
            sheet = interaction.client.faces[rules.name].sheet(old)
            lead += " " + tr("It replaces this one:") + f"\n{sheet}"
    else:
        made = await referee.hangar.copy(player, rules, name, new_name)
        lead = tr("Copied. Change it with `/{command} edit`.", command=rules.design_noun)
    await answer(interaction, await design_card(interaction, rules, made, lead))


async def retire(interaction: Interaction, rules: AnyRuleSet, name: str, *, library: bool) -> None:
    referee = interaction.client.referee
    keeper = referee.library if library else referee.hangar
    try:
        gone = await keeper.retire(asker(interaction), rules, name)
    except Refusal:
        if not (
            library and (world := await referee.library.retire_world(asker(interaction), name))
        ):
            raise
        words = tr("The world {world} is out of the library.", world=bold(world.world))
        await answer(interaction, words)
        return
    lead = tr(
        "{design} is retired. Here is its sheet, should you want it back.", design=bold(gone.name)
    )
    await answer(interaction, await design_card(interaction, rules, gone, lead))


async def list_pages(interaction: Interaction, rules: AnyRuleSet, built_in: list[str]) -> list[str]:
    """The player's designs, the library's by faction, and then these lines."""
    referee, player = interaction.client.referee, asker(interaction)
    face = interaction.client.faces[rules.name]

    def line(design: Design) -> str:
        return f"• {plain(design.name)} · {face.summary(design)}"

    own = [line(design) for design in await referee.hangar.owned(player, rules)]
    none_yet = tr("None yet. Make one with `/{command} build`.", command=rules.design_noun)
    lines = [f"**{wording(rules).own}**", *(own or [none_yet])]
    if shelved := await referee.library.shelved(player, rules):
        lines.append("\n" + tr("**This server's library**, for anyone to use or copy"))
    for faction, group in groupby(shelved, lambda design: design.faction.casefold()):
        designs = list(group)
        if faction:
            lines.append(bold(designs[0].faction))
        lines += map(line, designs)
    if worlds := await referee.library.worlds(player):
        # Translators: the worlds in the server's library.
        lines.append("\n" + tr("**Its worlds**, for wars"))
        lines += pages((plain(each.world) for each in worlds), PAGE, ", ")
    lines.append("\n" + tr("**Built in**, for anyone to use or copy"))
    return pages([*lines, *built_in], PAGE, "\n")


async def design_card(
    interaction: Interaction, rules: AnyRuleSet, design: Design, lead: str = ""
) -> Card:
    face = interaction.client.faces[rules.name]
    return await prepare(interaction, partial(face.design_card, design, lead))
