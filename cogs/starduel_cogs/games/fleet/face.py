"""How Fleet Captain looks."""

from collections.abc import Mapping, Sequence
from typing import cast

import discord

from starduel_cogs.battles.details import details_button
from starduel_cogs.battles.review import OpenReview
from starduel_cogs.battles.standing import OpenStanding, WithdrawStanding
from starduel_cogs.games.fleet import forecasts, sheet
from starduel_cogs.games.fleet.manual import PAGES, TERRAIN
from starduel_cogs.games.fleet.orders import HandOver, OpenOrders
from starduel_cogs.games.fleet.pictures import Turn, replay, turn_map
from starduel_cogs.games.fleet.sheet import ship_names
from starduel_cogs.games.fleet.yard import yard_card
from starduel_cogs.kit.billing import billings
from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.control import Box, Item
from starduel_cogs.kit.face import Face, Past
from starduel_cogs.kit.text import bar, bold, count_words, shortened
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.language import number, tr, tr_as, translatable, translatable_as
from starduel_rules.core.pieces import SIDES, Design, Position, Side
from starduel_rules.core.sheets import Reading
from starduel_rules.fleet import FLEET, Fleet, FleetOptions, FleetState, narration, yard
from starduel_rules.fleet.design import MOST_SHIPS, SHIP_NAME_LENGTH
from starduel_rules.fleet.events import Event
from starduel_rules.fleet.fleetfile import read_fleet_file
from starduel_rules.fleet.hexes import Hex, place_name
from starduel_rules.fleet.missions import MISSIONS, convoy, mission_of
from starduel_rules.fleet.state import Vessel
from starduel_rules.fleet.words import direction, size_within_a_line
from starduel_rules.referee.designs.yard import Draft
from starduel_rules.referee.public import Battle, LogEntry, Terms

_FATES = {
    "surrendered": translatable_as("ship's state", "surrendered"),
    "escaped": translatable_as("ship's state", "escaped"),
    # Translators: It struck its colors, and is out of the fight.
    "struck": translatable_as("ship's state", "struck"),
    "abandoned": translatable_as("ship's state", "abandoned"),
    "destroyed": translatable_as("ship's state", "lost"),
}
_OPTIONAL_RULES = {
    "stabilize": translatable_as("optional rule", "Stabilize"),
    "damage_control": translatable_as("optional rule", "Damage control"),
    "ramming": translatable_as("optional rule", "Ramming"),
    "armor": translatable_as("optional rule", "Armor"),
    "doom_ramming": translatable_as("optional rule", "Doom ramming"),
}
_LESSONS = {
    1: translatable(
        "You are A, in blue, and ★ marks your flagship. Press **Orders**: they are filled in, so "
        "**Send orders** plays the turn."
    ),
    2: translatable(
        "The flagship does just as it is told. Your other ships need a card within their crew's "
        "rating: black to move, red to fire. `/battle log` has every card."
    ),
    3: translatable(
        "Phasers fire all round, but torpedoes only ahead, so point at the enemy. A ship at 0 hull "
        "is drawn hollow: it may explode, recover or be boarded."
    ),
}


class FleetFace(Face):
    draws_each_turn = True
    manual = PAGES
    practice_label = translatable("Practice with a fleet")
    challenge_label = translatable("Ask for a fleet battle")
    hangar_label = translatable("Fleets")
    practice_mission = "beacon"

    def read_file(self, data: bytes, *, shared: bool = False) -> Reading[Design]:
        return read_fleet_file(data, among_ships=shared)

    def summary(self, design: Design) -> str:
        return sheet.summary(Fleet.of(design))

    def sheet(self, design: Design) -> str:
        return sheet.sheet(Fleet.of(design))

    def design_card(self, design: Design, lead: str = "") -> Card:
        return sheet.fleet_card(Fleet.of(design), lead)

    def builder_card(self, design: Design, stamp: str) -> Card:
        return yard_card(Draft(Fleet.of(design), stamp))

    def form_fields(self, design: Design) -> dict[str, Box]:
        names = "\n".join(ship.name for ship in Fleet.of(design).ships).rstrip()
        longest = MOST_SHIPS * (SHIP_NAME_LENGTH + 2)
        ships = Box(
            tr("Ship names: one a line, up to {most} letters", most=SHIP_NAME_LENGTH),
            names,
            longest,
            is_long=True,
            is_required=False,
        )
        return super().form_fields(design) | {"ships": ships}

    def from_form(self, design: Design, typed: Mapping[str, str]) -> Mapping[str, object]:
        """A form from the first release asked only for the fleet's name."""
        if "ships" not in typed:
            return typed
        return {
            **typed,
            "ships": yard.named(Fleet.of(design), typed["ships"].rstrip().splitlines()),
        }

    def terms_in_words(self, terms: Terms) -> list[str]:
        options = FleetOptions.of(terms.chosen).in_force
        chosen = [
            tr_as("optional rule", _OPTIONAL_RULES[name]) for name, on in options if on is True
        ]
        if options.mission != "melee":
            mission = tr_as("mission", MISSIONS[options.mission].title)
            chosen.insert(0, tr("Mission: {mission}", mission=mission))
        if terms.cap:
            chosen.append(tr("budget {budget}", budget=number(terms.cap)))
        return [tr(FLEET.title), *chosen]

    def condition(self, view: Position, seat: int, *, ongoing: bool) -> str:
        view = FleetState.of(view)
        left, full = FLEET.strength(view, SIDES[seat])
        ships = ", ".join(_ship_state(view, ship) for ship in view.ships if ship.side == seat)
        hull = tr("{left}/{full} hull", left=left, full=full)
        return f"{bar(left, full)} {hull}\n{ships}"

    def after_each_turn(self, log: Sequence[LogEntry]) -> list[Position]:
        return [entry.view for entry in log[1:] or log]

    def order_buttons(self, battle: Battle) -> list[list[Item]]:
        return [
            [
                OpenOrders(battle=battle.id).button(tr("Orders"), discord.ButtonStyle.primary),
                OpenStanding(battle=battle.id).button(tr("Standing orders")),
                details_button(battle),
            ]
        ]

    def standing_panel(self, battle: Battle, in_force: Frozen | None) -> Card:
        if in_force:
            button = WithdrawStanding(battle=battle.id).button(tr_as("standing orders", "Withdraw"))
            words = tr("The computer commands your fleet in battle {battle}.", battle=battle.id)
            return Card(words, rows=[[button]])
        return Card(
            tr(
                "Hand your fleet to the computer for the rest of battle {battle}? It fights, and "
                "flees if it is clearly beaten. You can take command back while the battle lasts.",
                battle=battle.id,
            ),
            rows=[
                [HandOver(battle=battle.id).button(tr("Hand over"), discord.ButtonStyle.success)]
            ],
        )

    def account(
        self, battle: Battle, entry: LogEntry, names: Sequence[str], room: int
    ) -> list[str]:
        ships = [bold(name) for name in ship_names(battle)]
        for longest in range(narration.LONGEST_ACCOUNT, 2, -1):
            lines = narration.account(*_turn(entry), ships, longest)
            if count_words(*lines) <= room:
                return lines
        return narration.account(*_turn(entry), longest=3)

    def full_account(self, battle: Battle, entry: LogEntry, names: Sequence[str]) -> list[str]:
        ships = [bold(name) for name in ship_names(battle)]
        return narration.account(*_turn(entry), ships, longest=30)

    def what_to_do(self, battle: Battle) -> str:
        return tr("Press **Orders**, or the computer plays for you.")

    def most_words(self, battle: Battle) -> int:
        return 120

    def primer(self, battle: Battle) -> str:
        rules = mission_of(FleetState.of(battle.view)).rules
        return "\n".join(map(tr, [*rules, TERRAIN])) if rules else ""

    def forecast_card(self, battle: Battle, lead: str, side: Side) -> Card:
        return forecasts.forecast_card(battle, lead)

    def review_card(self, battle: Battle, log: Sequence[LogEntry], past: Past) -> Card:
        return forecasts.review_card(battle, [_turn(entry) for entry in log])

    def closing_buttons(self, battle: Battle) -> list[Item]:
        return [OpenReview(battle=battle.id).button(tr("Review"))]

    def lesson(self, battle: Battle) -> str:
        return tr(_LESSONS.get(battle.position.turn, ""))

    def turn_picture(self, battle: Battle, entry: LogEntry) -> Attachment:
        title = tr("After turn {turn}", turn=entry.number) if entry.number else tr("Deployment")
        events, view = _turn(entry)
        return Attachment(
            f"battle-{battle.id}-{entry.number}.png",
            turn_map(events, view, title, billings(battle)),
            _alt_text(tr("Hex map. {title}.", title=title), view),
        )

    def closing_picture(self, battle: Battle, log: Sequence[LogEntry]) -> Attachment:
        return Attachment(
            f"battle-{battle.id}.gif",
            replay([_turn(entry) for entry in log], billings(battle)),
            _alt_text(
                tr("An animated replay of the battle. At the end:"), FleetState.of(battle.view)
            ),
        )


def _turn(entry: LogEntry) -> Turn:
    return cast(Sequence[Event], entry.events), FleetState.of(entry.view)


def _ship_state(view: FleetState, ship: Vessel) -> str:
    name = f"**{ship.marker}**★" if ship.flagship else f"**{ship.marker}**"
    if ship in convoy.through_the_gate(view):
        # Translators: A freighter that has passed the gate.
        return f"{name} " + tr_as("ship's state", "through")
    if ship.status != "fighting":
        return f"{name} " + tr_as("ship's state", _FATES[ship.status])
    words = [name, f"{ship.hull}/{ship.full_hull}"]
    if view.is_disabled(ship):
        words.append(tr_as("ship's state", "disabled"))
    if ship.side != ship.first_side:
        words.append(tr_as("ship's state", "(captured)"))
    return " ".join(words)


def _alt_text(lead: str, view: FleetState) -> str:
    ships = (_whereabouts(ship) for ship in view.ships if ship.on_map)
    theatre = view.theatre
    loose = [each.at for each in theatre.derelicts if each.towed_by is None]
    spots: dict[str, Sequence[Hex | None]] = {
        translatable("Beacon at {place}."): [theatre.beacon],
        translatable("Next beacon at {place}."): [theatre.next_beacon],
        translatable("Gate at {place}."): [theatre.gate],
        translatable("Derelicts at {place}."): loose,
    }
    marks = [
        tr(sentence, place=", ".join(map(place_name, filter(None, where))))
        for sentence, where in spots.items()
        if any(where)
    ]
    return shortened(
        " ".join(filter(None, [lead, mission_of(view).standing(view), *marks, *ships])), 1024
    )


def _whereabouts(ship: Vessel) -> str:
    facts = {
        "ship": ship.marker,
        "size": size_within_a_line(ship.size),
        "place": place_name(ship.at),
        "direction": direction(ship.facing),
    }
    if ship.status != "fighting":
        return tr("{ship} {size} at {place} facing {direction}, surrendered.", **facts)
    # Translators: As in "A1 cruiser at 0712 facing east, hull 9."
    return tr("{ship} {size} at {place} facing {direction}, hull {hull}.", **facts, hull=ship.hull)
