"""Which designs may enter a battle."""

from typing import Any

from starduel_rules.core.refusal import quoted
from starduel_rules.store.battle import Terms
from starduel_rules.store.servers import ServerSettings


def objection(design: Any, terms: Terms, settings: ServerSettings) -> str | None:
    """Why this design may not enter, or None if it may."""
    rules, rating = terms.rules, terms.rating(design)
    if banned := sorted(rules.parts(design) & {*settings.banned, *terms.banned}):
        return f"{quoted(design.name)} carries {', '.join(banned)}, which is banned here."
    for cap, whose in ((settings.caps.get(terms.game), "this server's"), (terms.cap, "the")):
        if cap is not None and rating > cap:
            return f"{quoted(design.name)} is rated {rating:,}, above {whose} cap of {cap:,}."
    return None
