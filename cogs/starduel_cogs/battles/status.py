"""Where a battle stands, for someone who has just looked in."""

from collections.abc import Sequence

from starduel_cogs.battles import turn
from starduel_cogs.battles.details import details_button
from starduel_cogs.battles.naming import battle_title, matchup, side_name, tags, verdict, waiting_on
from starduel_cogs.battles.predictions import predict_button
from starduel_cogs.battles.rated import rated_line
from starduel_cogs.battles.referee import MoveHere
from starduel_cogs.battles.stakes import spoils
from starduel_cogs.kit.card import BLUE, GOLD, Card, embed
from starduel_cogs.kit.client import Interaction, asker, face_of, member_id
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.text import percent
from starduel_rules.core.ids import BattleId, MemberId
from starduel_rules.core.language import number, tr, translatable
from starduel_rules.core.pieces import SIDES, Position
from starduel_rules.referee.public import Battle, LogEntry

_HOMELESS = translatable(
    "I can no longer post this battle's cards: its channel is gone or closed to me. It goes on, "
    "and `/declare` still works. To move the log, use `/battle status` in another channel and "
    "press **Move the log here**."
)
_STANDINGS = {
    (True, False): translatable(
        "{side} ({percent} strength) is ahead of {other} ({other_percent})."
    ),
    (True, True): translatable(
        "{side} ({percent} strength) is level with {other} ({other_percent})."
    ),
    (False, False): translatable(
        "{side} ({percent} strength) ended ahead of {other} ({other_percent})."
    ),
    (False, True): translatable(
        "{side} ({percent} strength) ended level with {other} ({other_percent})."
    ),
}
"""By whether the battle is live, and whether its sides are level."""


async def look_in(
    interaction: Interaction, number: BattleId | None, *, tell_turn: bool = False
) -> Card:
    """It reads the whole log, so make a study of it."""
    battle, log = await interaction.client.referee.spectating.log(asker(interaction), number)
    face = face_of(interaction, battle)
    lines = _last_turn(face, battle, log) if tell_turn else catch_up(face, battle, log)
    return status_card(face, battle, lines, member_id(interaction.user))


def status_card(face: Face, battle: Battle, news: Sequence[str], viewer: MemberId) -> Card:
    live = battle.status == "live"
    homeless = live and battle.place.log is None
    shown = embed(
        turn.title(battle, battle.position, over=not live),
        turn.ships(face, battle, battle.position, ongoing=live),
        "\n".join(news),
        _clock(battle) if live else f"{spoils(battle)}\n{rated_line(battle)}".strip(),
        face.what_to_do(battle) if live and battle.seats_of(viewer) else "",
        tr(_HOMELESS) if homeless else "",
        colour=BLUE if live else GOLD,
    )
    orders = turn.order_rows(face, battle) if live and battle.seats_of(viewer) else []
    predict = [] if battle.seats_of(viewer) else predict_button(battle)
    details = [] if orders else [details_button(battle)]
    move = [MoveHere(battle=battle.id).button(tr("Move the log here"))] if homeless else []
    return Card(embed=shown, rows=[*orders, [*go_to(battle), *move, *predict, *details]])


def homeless_card(battle: Battle) -> Card:
    return Card(f"{battle_title(battle)}, {matchup(battle)}: " + tr(_HOMELESS))


def catch_up(face: Face, battle: Battle, log: Sequence[LogEntry]) -> list[str]:
    """Three lines: who is ahead, the heaviest blow, and what comes next."""
    strength = battle.rules.strength
    shares = [left / full for left, full in (strength(battle.position, side) for side in SIDES)]
    ahead, behind = sorted(SIDES, key=lambda side: -shares[side])
    standing = tr(
        _STANDINGS[battle.status == "live", shares[ahead] == shares[behind]],
        side=side_name(battle, ahead),
        percent=percent(shares[ahead]),
        other=side_name(battle, behind),
        other_percent=percent(shares[behind]),
    )
    return [standing, _hardest_turn(battle, face.after_each_turn(log)), _what_follows(battle)]


def _last_turn(face: Face, battle: Battle, log: Sequence[LogEntry]) -> list[str]:
    told = face.account(battle, log[-1], tags(battle), face.most_words(battle) // 2)
    return [*told, _what_follows(battle)]


def _what_follows(battle: Battle) -> str:
    if battle.status != "live":
        return f"🏁 {verdict(battle)}"
    captains = waiting_on(battle)
    return (
        tr("Waiting for {captains}.", captains=captains) if captains else tr("Waiting for nobody.")
    )


def _clock(battle: Battle) -> str:
    if battle.card_is_lost and not battle.paused:
        return tr("The clock is stopped until I can get this turn's card to its captains.")
    return "\n".join(turn.clock_lines(battle))


def _hardest_turn(battle: Battle, after_each_turn: Sequence[Position]) -> str:
    losses = []
    for side in SIDES:
        before, _ = battle.opening_strength(side)
        for on_turn, view in enumerate(after_each_turn, 1):
            after, _ = battle.rules.strength(view, side)
            losses.append((before - after, on_turn, side))
            before = after
    loss, on_turn, side = max(losses)
    if loss <= 0:
        return tr("Nobody has been hurt.")
    return tr(
        "Hardest turn: {side} lost {damage} on turn {turn}.",
        side=side_name(battle, side),
        damage=number(loss),
        turn=on_turn,
    )
