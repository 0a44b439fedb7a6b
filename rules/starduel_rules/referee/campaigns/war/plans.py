"""A faction's moves and intentions as things stand, inside a use case's transaction."""

from dataclasses import dataclass, field, replace

from starduel_rules.core.battle_plan import BattlePlan
from starduel_rules.core.dice import Dice, secret_dice
from starduel_rules.core.ids import FactionId
from starduel_rules.core.pieces import Level
from starduel_rules.referee.campaigns.war import diplomacy
from starduel_rules.referee.campaigns.war.lookup import Command
from starduel_rules.store import campaigns, remarks, wars
from starduel_rules.store.campaign import Entrant
from starduel_rules.store.transactions import Transaction
from starduel_rules.store.war import WarCampaign
from starduel_rules.store.wars import WarSecrets
from starduel_rules.war import pacts, staff, stances
from starduel_rules.war.pacts import Offer
from starduel_rules.war.state import Moves, Stance, War


@dataclass(frozen=True)
class FactionOrders:
    """For the eyes of one faction only."""

    campaign: WarCampaign
    entrant: Entrant
    moves: Moves
    """For the player's own pieces, and for any that a teammate has ordered."""
    offers: tuple[Offer, ...] = ()
    """Those that it has made or been made, and that stand or were declined."""
    is_betraying: bool = False
    plan: BattlePlan = field(default_factory=BattlePlan)
    line: str = ""

    @property
    def faction(self) -> FactionId:
        faction = self.campaign.faction_of(self.entrant)
        assert faction is not None
        return faction

    @property
    def war(self) -> War:
        """With any betrayal that it has ordered."""
        return pacts.betray(self.campaign.war, [self.faction] if self.is_betraying else [])


async def shown_to(tx: Transaction, command: Command) -> FactionOrders:
    """Any ship without a move is given a ready-made one, which becomes the player's own."""
    campaign, entrant, faction = command
    secrets, war = await wars.secrets_of(tx, campaign), campaign.war
    moves = _given(campaign, faction, secrets)
    if unordered := [piece for piece in campaign.to_order(entrant) if piece not in moves]:
        is_first_edition = war.rules_version == 1
        made = (
            by_computer(campaign, faction, secrets)
            if is_first_edition
            else stances.modest(war, faction, moves)
        )
        moves |= {piece: made[piece] for piece in unordered}
        await wars.save_orders(tx, campaign, secrets.orders | moves)
        await campaigns.save_entrant(tx, campaign, replace(entrant, absences=0))
    offers = tuple(
        each
        for each in secrets.intentions.offers
        if faction in {each.by, each.to} and (each.is_declined or pacts.stands(war, each))
    )
    is_betraying = diplomacy.is_betraying(campaign, faction, secrets)
    plan = secrets.intentions.plan_of(entrant)
    line = await remarks.words_of(tx, campaign.id, war.round, entrant.number)
    return FactionOrders(campaign, entrant, moves, offers, is_betraying, plan, line)


def by_computer(campaign: WarCampaign, faction: FactionId, secrets: WarSecrets) -> Moves:
    """Its players' orders, with the computer's for whatever they have left out."""
    given = _given(campaign, faction, secrets)
    if len(given) == len(campaign.war.active(faction)):
        return given
    level: Level = "Admiral" if campaign.players_of(faction) else campaign.charter.level
    war = diplomacy.as_known_to(campaign, faction, secrets)
    return staff.moves(war, faction, level, _dice(campaign, faction, secrets), given)


def by_stance(
    campaign: WarCampaign, faction: FactionId, secrets: WarSecrets, stance: Stance, fixed: Moves
) -> Moves:
    war = diplomacy.as_known_to(campaign, faction, secrets)
    return stances.moves(war, faction, stance, _dice(campaign, faction, secrets), fixed)


def _given(campaign: WarCampaign, faction: FactionId, secrets: WarSecrets) -> Moves:
    return {n: secrets.orders[n] for n in campaign.war.active(faction) if n in secrets.orders}


def _dice(campaign: WarCampaign, faction: FactionId, secrets: WarSecrets) -> Dice:
    return secret_dice(secrets.seed_of(campaign.war.round), campaign.war.round, faction)
