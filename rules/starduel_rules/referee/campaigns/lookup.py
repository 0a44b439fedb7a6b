"""Finding the campaign, the entrant and the battles that a player means."""

import re
from collections import Counter
from collections.abc import Sequence

from starduel_rules.core.ids import CampaignId, MemberId
from starduel_rules.core.language import tr, translatable
from starduel_rules.core.names import meant, name_key
from starduel_rules.core.refusal import Refusal, quoted
from starduel_rules.core.spelling import nearest
from starduel_rules.referee.desk import Asker
from starduel_rules.store import battle_search, campaigns
from starduel_rules.store.battle import Battle
from starduel_rules.store.campaign import Campaign, Entrant, Stage
from starduel_rules.store.database import Transaction

Which = CampaignId | str | None
"""A button knows a campaign's id, and a player its name. None is the obvious one."""

_OVER: dict[Stage, str] = {
    "finished": translatable("{campaign} is finished."),
    "cancelled": translatable("{campaign} is cancelled."),
}


async def find(
    tx: Transaction, asker: Asker, which: Which, likely: Stage | None = None, *, guess: bool = True
) -> Campaign:
    """With `guess`, the asker's or the channel's will do. A game master's act must not guess."""
    if which is None:
        number = await _obvious(tx, asker, likely, guess=guess)
    elif isinstance(which, str):
        number = await _named(tx, asker, which)
    else:
        number = which
    if number is not None and (campaign := await campaigns.get(tx, asker.server, number)):
        return campaign
    names = labels(await campaigns.listing(tx, asker.server)).values()
    close = nearest(which, names) if isinstance(which, str) else []
    advice = (
        tr("Nearest: {names}.", names=", ".join(close)) if close else tr("Host one from /play.")
    )
    raise Refusal(tr("There is no such campaign here.") + f" {advice}")


def labels(listed: Sequence[tuple[CampaignId, str, Stage]]) -> dict[CampaignId, str]:
    """What to type for each. Those that share a name also have their numbers."""
    sharing = Counter(name_key(name) for _, name, _ in listed)
    return {
        number: f"{name} #{number}" if sharing[name_key(name)] > 1 else name
        for number, name, _ in listed
    }


async def _named(tx: Transaction, asker: Asker, typed: str) -> CampaignId | None:
    """The newest of that name, unless a number follows it."""
    alike = await campaigns.alike(tx, asker.server, typed)
    if (name := meant(typed, alike.values())) is not None:
        return next(number for number, each in alike.items() if name_key(each) == name_key(name))
    numbered = re.search(r"#(\d{1,15})\)?\s*$", typed)
    return CampaignId(int(numbered[1])) if numbered else None


async def _obvious(
    tx: Transaction, asker: Asker, likely: Stage | None, *, guess: bool
) -> CampaignId | None:
    """The only one at the likely stage, or the only unfinished one, or else the last to finish."""
    listed = await campaigns.listing(tx, asker.server)
    unfinished = {number: name for number, name, stage in listed if stage != "finished"}
    if not unfinished:
        return listed[0][0] if listed else None
    fitting = [number for number, _, stage in listed if stage == likely] or list(unfinished)
    if len(fitting) > 1 and guess and not likely:
        own = {each.id for each in await campaigns.entered_by(tx, asker.server, asker.user)}
        fitting = [number for number in fitting if number in own] or fitting
    if len(fitting) > 1 and guess:
        here = await campaigns.posting_in(tx, asker.server, asker.channel)
        fitting = [number for number in fitting if number in here] or fitting
    if len(fitting) > 1:
        names = ", ".join(quoted(name) for number, name, _ in listed if number in fitting)
        raise Refusal(tr("Which campaign? Add the campaign option: {names}.", names=names))
    return fitting[0]


def entrant_in(campaign: Campaign, player: MemberId, *, is_asker: bool = False) -> Entrant:
    check_unfinished(campaign)
    entrant = campaign.entrant_of(player)
    if entrant is None or entrant.is_out:
        name = quoted(campaign.charter.name)
        if is_asker:
            raise Refusal(tr("You are not playing in {campaign}.", campaign=name))
        raise Refusal(tr("That player is not playing in {campaign}.", campaign=name))
    return entrant


def check_unfinished(campaign: Campaign) -> None:
    if campaign.status in _OVER:
        raise Refusal(tr(_OVER[campaign.status], campaign=quoted(campaign.charter.name)))


async def live_battles(tx: Transaction, campaign: Campaign) -> list[Battle]:
    return await battle_search.live_among(tx, campaign.battles_under_way())
