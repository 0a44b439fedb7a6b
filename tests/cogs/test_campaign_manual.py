"""The figures on the pages of `/rules` about campaigns and wars are those of the rules."""

import pytest

from starduel_cogs.campaigns.manual import PAGES
from starduel_rules.referee.campaigns.attendance import ABSENCES_TO_DROP
from starduel_rules.war.pacts import FIRST_ROUND_FOR_PACTS, ROUNDS_OF_A_PACT
from starduel_rules.war.state import DOUBLED_ROUNDS
from starduel_rules.war.turn import COST_OF_A_LOSS, POINTS_FOR_A_KILL


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        ("Campaigns", f"no order for {ABSENCES_TO_DROP} rounds in a row"),
        ("Wars", f"doubled in the last {DOUBLED_ROUNDS} rounds"),
        ("Wars", f"earns {POINTS_FOR_A_KILL}, and losing one costs {COST_OF_A_LOSS}."),
        ("Pacts", f"From round {FIRST_ROUND_FOR_PACTS},"),
        ("Pacts", f"lasts {ROUNDS_OF_A_PACT} rounds"),
    ],
)
def test_a_page_gives_the_figure_that_the_rules_use(topic, words):
    assert words in " ".join(PAGES[topic])
