"""How the Duel looks."""

from collections.abc import Sequence
from typing import cast

import discord

from starduel_cogs.battles.details import details_button
from starduel_cogs.battles.forecast import sampled_card
from starduel_cogs.battles.naming import names, side_name
from starduel_cogs.battles.orders import Declare
from starduel_cogs.battles.review import OpenReview
from starduel_cogs.battles.standing import OpenStanding
from starduel_cogs.games.duel import pictures, sheet
from starduel_cogs.games.duel.account import account
from starduel_cogs.games.duel.forecasts import matchup_card, opening_of
from starduel_cogs.games.duel.manual import PAGES
from starduel_cogs.games.duel.review import review_card
from starduel_cogs.games.duel.shipyard import builder_card
from starduel_cogs.games.duel.squadron import OpenTargets
from starduel_cogs.games.duel.standing import standing_panel, usual_spending
from starduel_cogs.games.duel.tactics import Advice
from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.control import Box, Item
from starduel_cogs.kit.face import Face, Past
from starduel_cogs.kit.text import bar, percent
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.language import number, tr, tr_as, tr_count, translatable
from starduel_rules.core.pieces import SIDES, Design, Position, Side
from starduel_rules.core.sheets import Reading
from starduel_rules.duel import DuelState, Options, Ship, story
from starduel_rules.duel.events import Event
from starduel_rules.duel.gambits import order_name
from starduel_rules.duel.shipfile import read_ship_file
from starduel_rules.duel.standing import Standing
from starduel_rules.duel.tactics.squadrons import simulated
from starduel_rules.duel.turn import escape_chance
from starduel_rules.referee.designs.yard import Draft
from starduel_rules.referee.public import Battle, LogEntry, Terms

_LESSONS = {
    2: translatable(
        "Destroy the enemy for 4 points, or make it flee for 3. **Advice** shows your best order."
    ),
    3: translatable(
        "Against people, orders are secret until both are in. **Standing orders** play for you "
        "while you are away."
    ),
}
_GAMBITS_PRIMER = translatable(
    "**Overload** doubles your next hit. **Evade** makes their Overload miss, but halves your hit "
    "and lets them flee. Each uses a battery 🔋.\n"
    "Overload beats Fight, Fight beats Evade, and Evade beats Overload."
)


class DuelFace(Face):
    manual = PAGES
    practice_label = translatable("Practice")
    challenge_label = translatable("Ask for a duel")
    hangar_label = translatable("Ships")
    forecasts_on_accepting = True

    def form_fields(self, design: Design) -> dict[str, Box]:
        ship = Ship.of(design)
        return super().form_fields(ship) | {
            "explosion": Box(tr("Explosion strength (hull)"), str(ship.explosion)),
            "damcon": Box(tr("DamCon (repairs each turn)"), str(ship.damcon)),
        }

    def read_file(self, data: bytes, *, shared: bool = False) -> Reading[Design]:
        return read_ship_file(data, among_fleets=shared)

    def summary(self, design: Design) -> str:
        return sheet.summary(Ship.of(design))

    def sheet(self, design: Design) -> str:
        return sheet.sheet(Ship.of(design))

    def design_card(self, design: Design, lead: str = "") -> Card:
        ship = Ship.of(design)
        return sheet.ship_card(ship, lead).showing(pictures.portrait(ship))

    def builder_card(self, design: Design, stamp: str) -> Card:
        return builder_card(Draft(Ship.of(design), stamp), "hull")

    def terms_in_words(self, terms: Terms) -> list[str]:
        options = Options.of(terms.chosen)
        words = [tr_count("Duel, up to {count} turn", "Duel, up to {count} turns", options.turns)]
        if options.gambits:
            words.append(tr("Gambits"))
        if options.attrition:
            words.append(tr("Attrition"))
        if options.systems:
            words.append(tr("Systems"))
        if terms.cap:
            words.append(tr("rating cap {cap}", cap=number(terms.cap)))
        elif terms.cap_lifted:
            words.append(tr("no rating cap"))
        if not terms.advice:
            words.append(tr("no advice"))
        return words

    def condition(self, view: Position, seat: int, *, ongoing: bool) -> str:
        view = DuelState.of(view)
        hull = view.ships[seat]
        line = f"{number(hull.defense)}/{number(hull.max_defense)}"
        is_alone = len(view.ships) == 2
        if is_alone:
            line = f"{bar(hull.defense, hull.max_defense)} {line}"
        if not hull.on_field:
            fate = tr_as("fate", "escaped") if hull.escaped else tr_as("fate", "destroyed")
            return f"{line} {fate}"
        if ongoing and view.gambits:
            line += f" 🔋{hull.batteries}"
        if ongoing and is_alone:
            # Translators: a ship's chance of getting away, shown beside its hull.
            line += " " + tr("escape {chance}", chance=percent(float(escape_chance(view, seat))))
        return line

    def account(
        self, battle: Battle, entry: LogEntry, names: Sequence[str], room: int
    ) -> list[str]:
        return account(cast(Sequence[Event], entry.events), DuelState.of(entry.view), names, room)

    def full_account(self, battle: Battle, entry: LogEntry, names: Sequence[str]) -> list[str]:
        ships = [Ship.of(seat.design) for seat in battle.seats]
        return story.tell(
            cast(Sequence[Event], entry.events), DuelState.of(entry.view), ships, names
        )

    def what_to_do(self, battle: Battle) -> str:
        if battle.terms.default_mixes:
            return tr("Choose your order, or a random mix is played.")
        return tr("Choose your order, or Fight is played.")

    def most_words(self, battle: Battle) -> int:
        return 60 if len(battle.seats) == 2 else 120

    def primer(self, battle: Battle) -> str:
        return tr(_GAMBITS_PRIMER) if Options.of(battle.options).gambits else ""

    def rule_to_try(self, battle: Battle) -> str:
        return "" if Options.of(battle.options).gambits else "gambits"

    def after_each_turn(self, log: Sequence[LogEntry]) -> list[Position]:
        # A last step in which somebody fled fires no volley, and so is no further turn.
        return list({entry.view.turn: entry.view for entry in log}.values())

    def order_buttons(self, battle: Battle) -> list[list[Item]]:
        fight, view = Declare(battle=battle.id, step=battle.step, choice="fight"), battle.position
        orders = [fight.button(order_name("fight"), discord.ButtonStyle.danger)]
        ships = DuelState.of(view).ships
        if any(ships[seat.number].batteries for seat in battle.seats if seat.captain):
            orders += [
                fight.but(choice="overload").button(
                    order_name("overload"), discord.ButtonStyle.danger
                ),
                fight.but(choice="evade").button(order_name("evade"), discord.ButtonStyle.success),
            ]
        orders.append(
            fight.but(choice="flee").button(order_name("flee"), discord.ButtonStyle.primary)
        )
        others = [OpenStanding(battle=battle.id).button(tr("Standing orders"))]
        if len(battle.seats) > 2:
            others.append(OpenTargets(battle=battle.id).button(tr("Targets")))
        elif battle.terms.advice:
            others.append(Advice(battle=battle.id).button(tr("Advice")))
        others.append(details_button(battle))
        return [orders, others] if len(orders) > 2 else [orders + others]

    def standing_panel(self, battle: Battle, in_force: Frozen | None) -> Card:
        standing = Standing.of(in_force) if in_force else None
        usual = Standing(then="ask", batteries=usual_spending(battle))
        return standing_panel(battle, standing, standing or usual)

    def lesson(self, battle: Battle) -> str:
        view = DuelState.of(battle.view)
        own, enemy = (each.share_left for each in view.ships)
        if view.turn == 1:
            words = tr(
                "You fly {ship}. Each turn both ships fire, and then you choose.",
                ship=names(battle)[0],
            )
            return words if view.gambits else f"{words} " + tr("Press **Fight**.")
        if own < 0.4 and own < enemy:
            return tr(
                "You are in trouble. An escape earns 1 point, and a lost ship 0. Try **Advice**."
            )
        if view.gambits and view.turn == 2:
            return tr("The computer may have habits. Watch what it chooses, and when.")
        return tr(_LESSONS.get(view.turn, ""))

    def opening_picture(self, battle: Battle) -> Attachment:
        return pictures.face_off(battle)

    def closing_picture(self, battle: Battle, log: Sequence[LogEntry]) -> Attachment:
        return pictures.course(battle, log)

    def forecast_card(self, battle: Battle, lead: str, side: Side) -> Card:
        if len(battle.seats) > 2:
            sides = [side_name(battle, each) for each in SIDES]
            return sampled_card(simulated(opening_of(battle)), sides, tr("Forecast"), lead)
        own, enemy = (Ship.of(battle.seats[seat].design) for seat in (side, 1 - side))
        return matchup_card(own, enemy, Options.of(battle.options), lead)

    def review_card(self, battle: Battle, log: Sequence[LogEntry], past: Past) -> Card:
        return review_card(battle, log, past)

    def closing_buttons(self, battle: Battle) -> list[Item]:
        return [OpenReview(battle=battle.id).button(tr("Review"))] if len(battle.seats) == 2 else []
