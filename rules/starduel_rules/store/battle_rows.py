"""The row that holds all of a battle, and its reading."""

import json
from collections.abc import Iterator
from functools import lru_cache

from starduel_rules.core.dice import seal
from starduel_rules.core.ids import MemberId
from starduel_rules.core.language import ENGLISH, speaking
from starduel_rules.core.pieces import Outcome
from starduel_rules.store.battle import (
    Act,
    Battle,
    Place,
    Rated,
    Seat,
    Secrets,
    Terms,
    rules_for,
)
from starduel_rules.store.database import Row
from starduel_rules.store.designs import from_sheet
from starduel_rules.store.steps import by_number
from starduel_rules.store.troubles import Unreadable
from starduel_rules.war import annals

# JSON is checked before it is opened, so that a spoilt row fails alone and not the whole query.
SELECT = """
    SELECT b.*,
        (SELECT json_group_array(
                json_array(seat, side, captain, captain_name, design, author, substitute, silent))
            FROM seats WHERE battle = b.id) AS seats,
        (SELECT json_group_object(seat, given) FROM orders WHERE battle = b.id) AS orders,
        (SELECT json_group_object(seat, given) FROM standing_orders WHERE battle = b.id)
            AS standing,
        (SELECT json_group_object(seat, draft) FROM draft_orders d
            WHERE battle = b.id AND d.step = b.step) AS drafts,
        t.due_at AS deadline,
        (SELECT due_at FROM timers WHERE kind = 'round'
            AND subject = iif(json_valid(terms), json_extract(terms, '$.campaign'), NULL)
        ) AS round_ends,
        (SELECT json_group_object(captain, json_extract(preferences, '$.leave_until'))
            FROM seats s JOIN players p ON p.server = s.server AND p.id = s.captain
            WHERE battle = b.id AND json_valid(preferences)
                AND json_extract(preferences, '$.leave_until') > t.set_at
        ) AS on_leave
    FROM battles b
    LEFT JOIN timers t ON t.subject = b.id AND t.kind IN ('deadline', 'expiry')
"""


def terms_as_stored(terms: Terms) -> str:
    return terms.model_dump_json(exclude={"title", "stakes"})


def load(row: Row) -> tuple[Battle, Secrets]:
    """From a row of `SELECT`."""
    try:
        return _load(row)
    except Exception as error:
        raise Unreadable(row["server"], "battle", row["id"], error) from None


def seeds_of(row: Row) -> tuple[str | None, dict[int, str]]:
    """The first, and any later ones by the first step that each rolled."""
    old = json.loads(row["old_seeds"])
    first, *later = [*(seed for _, seed in old), row["seed"]]
    return first, {last + 1: seed for (last, _), seed in zip(old, later, strict=True)}


@lru_cache(maxsize=256)
def _terms(stored: str) -> Terms:
    terms = Terms.model_validate_json(stored)
    if terms.war is None:
        return terms
    with speaking(ENGLISH):
        stakes = annals.stakes_in_words(terms.war, terms.rules.design_noun)
        return terms.but(title=annals.title_of(terms.war), stakes=stakes)


def _seats(game: str, stored: str) -> Iterator[Seat]:
    for number, side, captain, name, sheet, author, substitute, silent in sorted(
        json.loads(stored)
    ):
        design = from_sheet(game, sheet)
        yield Seat(number, side, captain, name, design, author, substitute, bool(silent))


def _load(row: Row) -> tuple[Battle, Secrets]:
    terms = _terms(row["terms"])
    rules = rules_for(terms, row["rules_version"])
    state = row["state"] and rules.state_type.model_validate_json(row["state"])
    secrets = Secrets(
        row["seed"],
        state,
        by_number(row["orders"], rules.order_type.model_validate_json),
        by_number(row["standing"], rules.standing_type.validate_json),
        by_number(row["drafts"], rules.order_type.model_validate_json),
    )
    first_seed, later_seeds = seeds_of(row)
    is_over = row["status"] == "ended"
    battle = Battle(
        id=row["id"],
        server=row["server"],
        status=row["status"],
        terms=terms,
        place=Place.model_validate_json(row["place"]),
        challenger=row["challenger"],
        invited=row["invited"],
        rematch_of=row["rematch_of"],
        seats=tuple(_seats(terms.game, row["seats"])),
        step=row["step"],
        view=state and rules.view(state, None),
        declared=secrets.declared(rules),
        deadline=row["deadline"],
        round_ends=row["round_ends"],
        paused_with=row["paused_with"],
        misses=by_number(row["misses"], int),
        on_leave={MemberId(n): until for n, until in by_number(row["on_leave"], int).items()},
        outcome=row["outcome"] and Outcome.model_validate_json(row["outcome"]),
        rules_version=row["rules_version"],
        seal=seal(first_seed) if first_seed else None,
        revealed_seed=first_seed if is_over else None,
        later_seeds=later_seeds if is_over else {},
        rated=row["rated"] and Rated.model_validate_json(row["rated"]),
        acts=tuple(map(Act.model_validate, json.loads(row["acts"]))),
    )
    return battle, secrets
