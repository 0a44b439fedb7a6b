"""Short messages that bring somebody to a battle, or tell the server about one."""

import discord

from starduel_cogs.battles import turn
from starduel_cogs.battles.naming import billing, captain, verdict_with_captains
from starduel_cogs.battles.practice import Practise
from starduel_cogs.battles.predictions import predict_button
from starduel_cogs.battles.referee import RefuseSeat
from starduel_cogs.battles.status import homeless_card
from starduel_cogs.kit.card import Card, embed
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.links import go_to
from starduel_cogs.kit.text import mention, mentions, moment
from starduel_rules.core.durations import write_duration
from starduel_rules.core.ids import MemberId
from starduel_rules.core.language import tr, translatable
from starduel_rules.referee.public import Battle, notices

_MOST_MENTIONS = 60
_RULINGS = {
    "paused": translatable("{member} paused battle {battle}."),
    "resumed": translatable("{member} resumed battle {battle}."),
    "ended": translatable("{member} ended battle {battle}."),
    "extended": translatable("{member} added {time} to this turn of battle {battle}."),
    "refused": translatable(
        "{member} would rather not play, so {captain} is back in battle {battle}."
    ),
    "moved": translatable(
        "{member} moved battle {battle} here. Its earlier turns are in `/battle log`."
    ),
    "left": translatable(
        "{member} is out of battle {battle}, and the computer stands in until they use `/orders`."
    ),
}


def call_card(battle: Battle, call: notices.Call) -> Card | None:
    """None when everybody has answered in the meantime."""
    users = [user for user in call.users if _is_wanted(battle, call.step, user)][:_MOST_MENTIONS]
    if not users:
        return None
    words = f"{mentions(users)} {_summons(battle, call.reminder)}"
    return Card(words, rows=[go_to(battle)], pings=users)


def direct_card(face: Face, battle: Battle, call: notices.DirectCall) -> Card | None:
    if call.homeless:
        return homeless_card(battle)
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
    news = tr("Nobody answered challenge {challenge} in time.", challenge=challenge.id)
    if challenge.status == "open":
        news = tr(
            "Nobody has answered challenge {challenge} yet. It stays open.", challenge=challenge.id
        )
    words = f"{mention(maker)} {news}"
    practice = Practise(
        game=terms.game, level="Commander", ships=terms.seats_a_side, like=challenge.id
    )
    offer = practice.button(tr("Play the computer"), discord.ButtonStyle.success)
    return Card(words, rows=[[offer]], pings=[maker] if notice.ping else [])


def summons_card(battle: Battle, summons: notices.Summons) -> Card:
    """For those who follow one of its captains. A prediction can be made only in the server."""
    news = tr("Battle {battle} has begun: {matchup}.", battle=battle.id, matchup=billing(battle))
    words = f"{mentions(summons.users)} {news}"
    buttons = go_to(battle) if summons.direct else predict_button(battle)
    return Card(words, rows=[buttons], pings=summons.users)


def ruling_card(ruling: notices.Ruling) -> Card:
    match ruling.act:
        case "played_out":
            words = tr(
                "The round is over, so the computer finishes battle {battle}.", battle=ruling.battle
            )
            return Card(f"⌛ {words}")
        case "restored":
            return _restored_card(ruling)
        case "substituted":
            return _substituted_card(ruling)
        case _:
            words = tr(
                _RULINGS[ruling.act],
                member=mention(ruling.referee),
                battle=ruling.battle,
                time=write_duration(ruling.seconds),
                captain=mentions(ruling.users),
            )
            return Card(f"⚖️ {words}")


def _restored_card(ruling: notices.Ruling) -> Card:
    words = "♻️ " + tr(
        "My host restored a backup, so battle {battle} goes on from the card below. Any later "
        "turn is undone, and the dice are new from here.",
        battle=ruling.battle,
    )
    if ruling.users:
        words += "\n" + tr(
            "{captains}: your order for this turn still stands, but it may have been seen since. "
            "You can change it.",
            captains=mentions(ruling.users),
        )
    seal = tr("New dice seed's SHA-256: {hash}", hash=ruling.seal)
    return Card(f"{words}\n-# {seal}", pings=ruling.users)


def _substituted_card(ruling: notices.Ruling) -> Card:
    old, new = ruling.users
    words = tr(
        "{referee} put {substitute} in place of {captain} in battle {battle}.",
        referee=mention(ruling.referee),
        substitute=mention(new),
        captain=mention(old),
        battle=ruling.battle,
    )
    note = tr("A substitute can refuse until they give an order.")
    refuse = RefuseSeat(battle=ruling.battle, old=old)
    return Card(f"⚖️ {words}\n-# {note}", rows=[[refuse.button(tr("Refuse"))]])


def shelved_card(shelved: notices.Shelved) -> Card:
    if shelved.for_good:
        words = tr(
            "My host could not mend battle {battle}, so it ends with no result.",
            battle=shelved.battle,
        )
    else:
        words = tr(
            "Battle {battle} is set aside, because of a fault on my side. No clock runs in it, "
            "and it gets a fresh card when my host has mended it.",
            battle=shelved.battle,
        )
    return Card(f"🛠️ {words}")


def _is_wanted(battle: Battle, step: int, user: MemberId) -> bool:
    return battle.step == step and (battle.status == "ended" or user in battle.due)


def _summons(battle: Battle, reminder: bool) -> str:
    if battle.status == "ended":
        over = tr("Battle {battle} is over.", battle=battle.id)
        return f"🏁 {over} {verdict_with_captains(battle)}"
    if battle.status == "open":
        return _challenged(battle)
    words = _order_needed(battle, reminder)
    return f"⏰ {words}" if reminder else words


def _challenged(challenge: Battle) -> str:
    challenger = captain(challenge, challenge.seats[0])
    if not challenge.due_by:
        return tr("{captain} has challenged you. Answer.", captain=challenger)
    time = moment(challenge.due_by)
    return tr("{captain} has challenged you. Answer by {time}.", captain=challenger, time=time)


def _order_needed(battle: Battle, reminder: bool) -> str:
    if reminder and battle.due_by:
        words = translatable(
            "Reminder: battle {battle} needs your order for turn {turn} by {time}."
        )
    elif reminder:
        words = translatable("Reminder: battle {battle} needs your order for turn {turn}.")
    elif battle.due_by:
        words = translatable("Battle {battle} needs your order for turn {turn} by {time}.")
    else:
        words = translatable("Battle {battle} needs your order for turn {turn}.")
    return tr(words, battle=battle.id, turn=battle.position.turn, time=moment(battle.due_by or 0))
