"""The private panel for a Duel's standing orders."""

from typing import Any

import discord

from starduel_cogs.cards.battle import matchup
from starduel_cogs.cards.card import Card
from starduel_cogs.controls.control import Item, options_of
from starduel_cogs.controls.standing import EditStanding, WithdrawStanding
from starduel_rules.duel.standing import Standing
from starduel_rules.store.battle import Battle

PLANS = {
    "fight": "Always fight",
    "flee": "Fight until hurt, then flee",
    "ask": "Fight until hurt, then ask me",
}


def standing_panel(battle: Battle, in_force: Standing | None, draft: Standing) -> Card:
    save = EditStanding(battle=battle.id, part="save", **draft.model_dump())

    def menu(part: str, labels: dict[Any, str]) -> list[Item]:
        return [save.but(part=part).menu("Choose", options_of(labels, getattr(draft, part)))]

    rows = [menu("then", PLANS)]
    if draft.then != "fight":
        shares = sorted({*range(10, 100, 10), draft.below})
        rows.append(menu("below", {share: f"Hurt means below {share}%" for share in shares}))
        shares = sorted({*range(10, 60, 10), draft.unless_enemy_below} - {0})
        unless = {share: f"…unless the enemy is below {share}%" for share in shares}
        rows.append(menu("unless_enemy_below", {0: "…whatever the enemy's state", **unless}))
    rows.append([save.button("Give these orders", discord.ButtonStyle.success)])
    if in_force:
        rows[-1].append(WithdrawStanding(battle=battle.id).button("Withdraw"))
    return Card(
        f"Secret standing orders for battle {battle.id}, {matchup(battle)}.\n"
        f"In force: {in_force.in_words() if in_force else 'none.'}",
        rows=rows,
    )
