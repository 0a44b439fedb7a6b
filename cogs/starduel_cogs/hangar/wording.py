"""What is said of a game's designs, in whole sentences for ships and for fleets."""

from typing import NamedTuple

from starduel_rules.core.language import tr, tr_count
from starduel_rules.core.ruleset import AnyRuleSet


class Wording(NamedTuple):
    own: str
    library: str
    built_in: str
    """These three head a list or a menu."""
    most_wins: str
    none_owned: str
    none_in_library: str


def wording(rules: AnyRuleSet) -> Wording:
    if _has_fleets(rules):
        return Wording(
            tr("Your fleets"),
            tr("Library fleets"),
            tr("Built-in fleets"),
            tr("The fleets with most wins"),
            tr("You have no fleets yet. For a file to start from, name a built-in fleet."),
            tr("The library has no fleets yet. For a file to start from, name a built-in fleet."),
        )
    return Wording(
        tr("Your ships"),
        tr("Library ships"),
        tr("Built-in ships"),
        tr("The ships with most wins"),
        tr("You have no ships yet. For a file to start from, name a built-in ship."),
        tr("The library has no ships yet. For a file to start from, name a built-in ship."),
    )


def so_many(rules: AnyRuleSet, count: int) -> str:
    if _has_fleets(rules):
        return tr_count("{count} fleet", "{count} fleets", count)
    return tr_count("{count} ship", "{count} ships", count)


def name_is_taken(rules: AnyRuleSet, name: str, *, has_changed: bool) -> str:
    if _has_fleets(rules):
        if has_changed:
            return tr(
                "You already have a fleet called {name}, and it has changed since I asked.",
                name=name,
            )
        return tr("You already have a fleet called {name}.", name=name)
    if has_changed:
        return tr(
            "You already have a ship called {name}, and it has changed since I asked.", name=name
        )
    return tr("You already have a ship called {name}.", name=name)


def file_is_for(rules: AnyRuleSet) -> str:
    if _has_fleets(rules):
        return tr("That file holds fleets for {game}. Use /fleet import.", game=tr(rules.title))
    return tr("That file holds ships for {game}. Use /ship import.", game=tr(rules.title))


def _has_fleets(rules: AnyRuleSet) -> bool:
    return rules.design_noun == "fleet"
