"""Leaving a campaign, or handing an entry over, before that entry has played any part in it."""

from dataclasses import replace

from starduel_rules.core.ids import MemberId
from starduel_rules.core.language import tr
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.desk import Asker, Sitting
from starduel_rules.store import campaigns
from starduel_rules.store.campaign import Campaign, Entrant
from starduel_rules.store.notices import Decree, SignUp


class AlreadyIn(Refusal):
    def __init__(self) -> None:
        super().__init__(
            tr("The substitute is, or has been, in this campaign. Choose someone else.")
        )


async def drop(sitting: Sitting, campaign: Campaign, entrant: Entrant, by: MemberId | None) -> None:
    await strike_out(sitting, campaign, entrant)
    if by or campaign.status != "signup":
        act = Decree(campaign=campaign.id, by=by, act="dropped", names=(entrant.name,))
        await sitting.announce(campaign, act)


async def refuse(sitting: Sitting, campaign: Campaign, entrant: Entrant) -> None:
    await strike_out(sitting, campaign, entrant)
    act = Decree(campaign=campaign.id, by=None, act="refused", names=(entrant.name,))
    await sitting.announce(campaign, act)


async def substitute(sitting: Sitting, campaign: Campaign, old: Entrant, new: Asker) -> None:
    if campaign.entrant_of(new.user):
        raise AlreadyIn
    author = old.author or old.player
    swapped = replace(
        old, player=new.user, name=new.name, author=author, untried=True, is_computer=False
    )
    await campaigns.save_entrant(sitting.tx, campaign, swapped)
    await sitting.announce(campaign, SignUp(campaign=campaign.id))


async def strike_out(sitting: Sitting, campaign: Campaign, entrant: Entrant) -> None:
    await campaigns.remove_entrant(sitting.tx, campaign, entrant)
    await sitting.announce(campaign, SignUp(campaign=campaign.id))
