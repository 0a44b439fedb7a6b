"""The names of the outbox's lanes. Each lane's posts go out in order."""

from starduel_rules.core.ids import BattleId, CampaignId, MemberId

_BATTLE = "battle "


def of_battle(battle: BattleId) -> str:
    return f"{_BATTLE}{battle}"


def battle_in(lane: str) -> BattleId | None:
    return BattleId(int(lane.removeprefix(_BATTLE))) if lane.startswith(_BATTLE) else None


def of_campaign(campaign: CampaignId) -> str:
    return f"campaign {campaign}"


def to_member(member: MemberId) -> str:
    """Their DMs, from every server."""
    return f"dm {member}"
