"""Short messages that bring somebody to a battle, or tell the server about one."""

import discord

from starduel_cogs.battles import turn
from starduel_cogs.battles.naming import billing, captain, matchup, verdict_with_captains
from starduel_cogs.battles.practice import Practise
from starduel_cogs.battles.predictions import predict_button
from starduel_cogs.battles.referee import RefuseSeat
from starduel_cogs.battles.status import HOMELESS
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.text import mention, mentions, moment
from starduel_rules.core.durations import write_duration
from starduel_rules.core.ids import MemberId
from starduel_rules.referee.public import Battle, notices

_MOST_MENTIONS = 60


def call_card(battle: Battle, call: notices.Call) -> Card | None:
    """None when everybody has answered in the meantime."""
    users = [user for user in call.users if _is_wanted(battle, call.step, user)][:_MOST_MENTIONS]
    if not users:
        return None
    words = f"{mentions(users)} {_summons(battle, call.reminder)}"
    return Card(words, rows=[go_to(battle)], pings=users)


def direct_card(face: Face, battle: Battle, call: notices.DirectCall) -> Card | None:
    if call.homeless:
        return Card(f"Battle {battle.id}, {matchup(battle)}: {HOMELESS}")
    if not _is_wanted(battle, call.step, call.user):
        return None
    words = _summons(battle, call.reminder)
    if battle.status != "live":
        return Card(words, rows=[go_to(battle)])
    shown = embed(
        turn.title(battle, battle.position), turn.ships(face, battle, battle.position, ongoing=True)
    )
    return Card(words, shown, [*turn.order_rows(face, battle), go_to(battle)])


def unanswered_card(challenge: Battle, notice: notices.Unanswered) -> Card:
    assert challenge.challenger is not None
    maker, terms = challenge.challenger, challenge.terms
    words = f"{mention(maker)} Nobody answered challenge {challenge.id} in time."
    if challenge.status == "open":
        words = f"{mention(maker)} Nobody has answered challenge {challenge.id} yet. It stays open."
    practice = Practise(
        game=terms.game, level="Commander", ships=terms.seats_a_side, like=challenge.id
    )
    offer = practice.button("Play the computer", discord.ButtonStyle.success)
    return Card(words, rows=[[offer]], pings=[maker] if notice.ping else [])


def summons_card(battle: Battle, summons: notices.Summons) -> Card:
    """For those who follow one of its captains. A prediction can be made only in the server."""
    words = f"{mentions(summons.users)} Battle {battle.id} has begun: {billing(battle)}."
    buttons = go_to(battle) if summons.direct else predict_button(battle)
    return Card(words, rows=[buttons], pings=summons.users)


def ruling_card(ruling: notices.Ruling) -> Card:
    battle = f"battle {ruling.battle}"
    match ruling.act:
        case "played_out":
            return Card(f"⌛ The round is over, so the computer finishes {battle}.")
        case "restored":
            words = (
                f"♻️ My host restored a backup, so {battle} goes on from the card below. Any later "
                "turn is undone, and the dice are new from here."
            )
            if ruling.users:
                words += (
                    f"\n{mentions(ruling.users)}: your order for this turn still stands, but it "
                    "may have been seen since. You can change it."
                )
            return Card(f"{words}\n-# New dice seed's SHA-256: {ruling.seal}", pings=ruling.users)
        case "extended":
            act = f"added {write_duration(ruling.seconds)} to this turn of {battle}"
        case "substituted":
            old, new = map(mention, ruling.users)
            words = (
                f"⚖️ {mention(ruling.referee)} put {new} in place of {old} in {battle}.\n"
                "-# A substitute can refuse until they give an order."
            )
            refuse = RefuseSeat(battle=ruling.battle, old=ruling.users[0])
            return Card(words, rows=[[refuse.button("Refuse")]])
        case "refused":
            act = f"would rather not play, so {mention(ruling.users[0])} is back in {battle}"
        case "moved":
            act = f"moved {battle} here. Its earlier turns are in `/battle log`"
        case "left":
            act = f"is out of {battle}, and the computer stands in until they use `/orders`"
        case _:
            act = f"{ruling.act} {battle}"
    return Card(f"⚖️ {mention(ruling.referee)} {act}.")


def shelved_card(shelved: notices.Shelved) -> Card:
    if shelved.for_good:
        return Card(f"🛠️ My host could not mend battle {shelved.battle}, so it ends with no result.")
    return Card(
        f"🛠️ Battle {shelved.battle} is set aside, because of a fault on my side. No clock runs in "
        "it, and it gets a fresh card when my host has mended it."
    )


def _is_wanted(battle: Battle, step: int, user: MemberId) -> bool:
    return battle.step == step and (battle.status == "ended" or user in battle.due)


def _summons(battle: Battle, reminder: bool) -> str:
    if battle.status == "ended":
        return f"🏁 Battle {battle.id} is over. {verdict_with_captains(battle)}"
    until = f" by {moment(battle.due_by)}" if battle.due_by else ""
    if battle.status == "open":
        return f"{captain(battle, battle.seats[0])} has challenged you. Answer{until}."
    lead = "⏰ Reminder: battle" if reminder else "Battle"
    return f"{lead} {battle.id} needs your order for turn {battle.position.turn}{until}."
