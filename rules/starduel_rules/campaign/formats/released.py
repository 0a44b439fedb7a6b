"""What a release offered to programs on a war's format. Starduel itself uses none of it."""

from starduel_rules.campaign.formats.format import CampaignFormat
from starduel_rules.campaign.formats.war import WarFormat

_AS_IN_A_TOURNAMENT = ("after_a_draw", "can_go_on", "is_seeded", "knocked_out", "round_name")


def keep_old_members() -> None:
    members = {name: getattr(CampaignFormat, name) for name in _AS_IN_A_TOURNAMENT}
    members |= {"bye_points": 0, "pairs": lambda self, field, number: []}
    for name, member in members.items():
        setattr(WarFormat, name, member)
