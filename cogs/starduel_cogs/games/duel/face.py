"""How the Duel looks."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

import discord

from starduel_cogs.battles.naming import names
from starduel_cogs.battles.orders import Declare
from starduel_cogs.battles.review import OpenReview
from starduel_cogs.battles.standing import OpenStanding
from starduel_cogs.games.duel import sheet
from starduel_cogs.games.duel.forecasts import matchup_card, review_card
from starduel_cogs.games.duel.manual import PAGES
from starduel_cogs.games.duel.shipyard import builder_card
from starduel_cogs.games.duel.squadron import OpenTargets
from starduel_cogs.games.duel.standing import standing_panel
from starduel_cogs.games.duel.tactics import Advice, ForecastChallenge
from starduel_cogs.kit.card import Attachment, Card
from starduel_cogs.kit.chart import Line, chart
from starduel_cogs.kit.control import Item
from starduel_cogs.kit.face import Face
from starduel_cogs.kit.text import bar, percent
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.pieces import SIDES, Design, Position
from starduel_rules.core.sheets import Reading
from starduel_rules.duel import DuelState, Options, Ship
from starduel_rules.duel.shipfile import read_ship_file
from starduel_rules.duel.standing import Standing
from starduel_rules.duel.turn import escape_chance
from starduel_rules.referee.public import Battle, LogEntry, Terms
from starduel_rules.referee.yard import Draft

_LESSONS = {
    2: "Ships repair a little between volleys. Destroy the enemy for 4 points, or drive it off "
    "for 3. Unsure what to do? Press **Advice**.",
    3: "Against people, choices are secret until both are in, and a turn can wait for hours. "
    "**Standing orders** play for you while you are away.",
}


class DuelFace(Face):
    typed_fields: ClassVar[Mapping[str, str]] = {
        "name": "Name",
        "explosion": "Explosion strength (hull)",
        "damcon": "DamCon (repairs each turn)",
    }
    manual = PAGES
    practice_label = "Practice"

    def read_file(self, data: bytes) -> Reading[Design]:
        return read_ship_file(data)

    def summary(self, design: Design) -> str:
        return sheet.summary(Ship.of(design))

    def sheet(self, design: Design) -> str:
        return sheet.sheet(Ship.of(design))

    def design_card(self, design: Design, lead: str = "") -> Card:
        return sheet.ship_card(Ship.of(design), lead)

    def builder_card(self, design: Design, stamp: str) -> Card:
        return builder_card(Draft(Ship.of(design), stamp), "hull")

    def terms_in_words(self, terms: Terms) -> list[str]:
        options = Options.of(terms.chosen)
        words = [f"Duel, up to {options.turns} turns"]
        if options.attrition:
            words.append("Attrition")
        if options.systems:
            words.append("Systems")
        if terms.cap:
            words.append(f"rating cap {terms.cap:,}")
        elif terms.cap_lifted:
            words.append("no rating cap")
        if not terms.advice:
            words.append("no advice")
        return words

    def condition(self, view: Position, seat: int, *, ongoing: bool) -> str:
        view = DuelState.of(view)
        hull = view.ships[seat]
        line = f"{bar(hull.defense, hull.max_defense)} {hull.defense:,} / {hull.max_defense:,}"
        if not hull.on_field:
            return f"{line} · {'escaped' if hull.escaped else 'destroyed'}"
        if not ongoing:
            return line
        chance = percent(float(escape_chance(view, seat)))
        return (
            f"{line} · escape {chance}"
            if len(view.ships) > 2
            else f"{line}\nChance to escape: {chance}"
        )

    def after_each_turn(self, log: Sequence[LogEntry]) -> list[Position]:
        # A last step in which somebody fled fires no volley, and so is no further turn.
        return list({entry.view.turn: entry.view for entry in log}.values())

    def order_buttons(self, battle: Battle) -> list[Item]:
        fight = Declare(battle=battle.id, step=battle.step, choice="fight")
        buttons = [
            fight.button("Fight", discord.ButtonStyle.danger),
            fight.but(choice="flee").button("Flee", discord.ButtonStyle.primary),
            OpenStanding(battle=battle.id).button("Standing orders"),
        ]
        if len(battle.seats) > 2:
            buttons.append(OpenTargets(battle=battle.id).button("Targets"))
        elif battle.terms.advice:
            buttons.append(Advice(battle=battle.id).button("Advice"))
        return buttons

    def standing_panel(self, battle: Battle, in_force: Frozen | None) -> Card:
        standing = Standing.of(in_force) if in_force else None
        return standing_panel(battle, standing, standing or Standing(then="ask"))

    def lesson(self, battle: Battle) -> str:
        view = DuelState.of(battle.view)
        own, enemy = (each.defense / each.max_defense for each in view.ships)
        if view.turn == 1:
            return (
                f"You fly {names(battle)[0]}. Each turn both ships roll two dice and divide their "
                "firepower by the roll, so low rolls hit hardest. Then you choose. Press **Fight**."
            )
        if own < 0.4 and own < enemy:
            return (
                "You are in trouble. Escaping earns 1 point and dying 0, but a failed escape means "
                "another volley. **Advice** works out which is better."
            )
        return _LESSONS.get(view.turn, "")

    def closing_picture(self, battle: Battle, log: Sequence[LogEntry]) -> Attachment:
        lines = []
        for side in SIDES:
            later = (battle.rules.strength(view, side) for view in self.after_each_turn(log))
            strengths = [battle.opening_strength(side), *later]
            lines.append(Line(side, [left / full for left, full in strengths]))
        ends = " and ".join(f"{'AB'[line.side]} ends at {line.shares[-1]:.0%}" for line in lines)
        return Attachment(
            f"battle-{battle.id}.png",
            chart("Strength left, turn by turn", lines, ["0", "50%", "100%"]),
            f"A line chart of each side's strength by turn. {ends}.",
        )

    def accepted_card(self, battle: Battle, lead: str) -> Card:
        if len(battle.seats) > 2:
            return Card(lead)
        enemy, own = (Ship.of(seat.design) for seat in battle.seats)
        return matchup_card(own, enemy, Options.of(battle.options), lead)

    def review_card(self, battle: Battle, log: Sequence[LogEntry]) -> Card:
        return review_card(battle, log)

    def challenge_buttons(self, challenge: Battle) -> list[Item]:
        forecast = ForecastChallenge(battle=challenge.id).button("Forecast")
        return [forecast] if challenge.terms.seats_a_side == 1 else []

    def closing_buttons(self, battle: Battle) -> list[Item]:
        return [OpenReview(battle=battle.id).button("Review")] if len(battle.seats) == 2 else []
