"""What each captain flies in a quick duel."""

from contextlib import suppress

from starduel_rules.core.ids import MemberId
from starduel_rules.core.pieces import Design
from starduel_rules.core.refusal import Refusal
from starduel_rules.referee.designs import eligibility
from starduel_rules.referee.desk import Asker, RetriedSitting
from starduel_rules.store.battle import Battle
from starduel_rules.store.database import Transaction

_OWN_TRIED, _SHARED_TRIED = 3, 6


async def for_its_maker(tx: Transaction, asker: Asker, draft: Battle) -> Design | None:
    """None if they own several, and so must choose."""
    own, shared, _ = await eligibility.choices(tx, asker, draft.terms)
    if own:
        return own[0] if len(own) == 1 else None
    starters = eligibility.starters(shared, draft.terms)
    return starters[draft.id % len(starters)]


async def for_its_taker(
    sitting: RetriedSitting, asker: Asker, challenge: Battle
) -> tuple[Design, MemberId | None]:
    """Their own design if it makes a fair fight, or else a shared one, or else the maker's twin.

    With it comes its author, if that is somebody else.
    """
    terms, maker = challenge.terms, challenge.seats[0]
    own: list[Design] = []
    shared: list[Design] = []
    with suppress(Refusal):
        own, shared, _ = await eligibility.choices(sitting.tx, asker, terms)

    def gap(design: Design) -> int:
        return abs(terms.rating(design) - terms.rating(maker.design))

    others = sorted((each for each in shared if each.name != maker.design.name), key=gap)
    tried = [*sorted(own, key=gap)[:_OWN_TRIED], *others[:_SHARED_TRIED]]

    def first_fair() -> int | None:
        is_fair = challenge.rules.is_fair_match
        fair = (n for n, each in enumerate(tried) if is_fair(each, maker.design, terms.chosen))
        return next(fair, None)

    question = "fair match", terms.options, [each.model_dump() for each in (maker.design, *tried)]
    found = sitting.slow_work.answer(challenge.server, question, first_fair)
    return (maker.design, maker.author or maker.captain) if found is None else (tried[found], None)
