"""A control's meaning, written into its custom id and read back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, ClassVar, NamedTuple, Self

import discord
from pydantic import BeforeValidator, Field

from starduel_cogs.kit.text import shortened
from starduel_rules.core.frozen import Frozen
from starduel_rules.core.ids import BattleId, CampaignId, MemberId
from starduel_rules.core.pieces import Side
from starduel_rules.core.spelling import NAME_LENGTH, Vocabulary
from starduel_rules.games import GAMES

MENU_SIZE = 25
_FORM_LABEL = 45

Number = Annotated[int, Field(ge=0, lt=2**63)]
BattleNumber = Annotated[BattleId, Field(ge=0, lt=2**63)]
MemberNumber = Annotated[MemberId, Field(ge=0, lt=2**63)]
CampaignNumber = Annotated[CampaignId, Field(ge=0, lt=2**63)]
SideNumber = Annotated[Side, BeforeValidator(int)]
Stamp = Annotated[str, Field(pattern="^[0-9a-f]*$")]
"""Names what a private panel shows, for a press to act on. See `store/panels.py`."""
RuleName = Annotated[str, Field(pattern="^[a-z_]*$")]
"""An optional rule to turn on, or nothing."""
GameName = Annotated[str, BeforeValidator(Vocabulary("game", GAMES).spell)]
Item = (
    discord.ui.Button[discord.ui.View]
    | discord.ui.Select[discord.ui.View]
    | discord.ui.UserSelect[discord.ui.View]
)
Labels = Mapping[str, str] | Mapping[int, str]
"""A menu's labels, by value."""


class Box(NamedTuple):
    """One field of a form."""

    label: str
    text: str
    longest: int = NAME_LENGTH
    is_long: bool = False
    """Whether it has room for several lines."""
    is_required: bool = True


class Control(Frozen):
    """Posted buttons keep their ids for ever: never rename a code or reorder its fields.

    A new field goes last, and has a default for the buttons that lack it.
    """

    code: ClassVar[str]
    opens_form: ClassVar[bool] = False
    """A form must be the first response, so such a press is not deferred."""
    is_free: ClassVar[bool] = False
    """Whether it costs none of the allowance. Opening and giving orders do not; editing does."""

    @property
    def custom_id(self) -> str:
        return ":".join([self.code, *(str(value) for _, value in self)])

    @classmethod
    def read(cls, custom_id: str) -> Self:
        """Raises ValueError if the id is not one of this control's."""
        _, *values = custom_id.split(":")
        fields = list(cls.model_fields)[: len(values)]
        return cls.model_validate(dict(zip(fields, values, strict=True)))

    def button(
        self,
        label: str,
        style: discord.ButtonStyle = discord.ButtonStyle.secondary,
        *,
        disabled: bool = False,
    ) -> Item:
        return discord.ui.Button(
            label=label, style=style, custom_id=self.custom_id, disabled=disabled
        )

    def menu(self, prompt: str, options: Sequence[discord.SelectOption], most: int = 1) -> Item:
        return discord.ui.Select(
            custom_id=self.custom_id,
            placeholder=prompt,
            options=list(options),
            max_values=most,
        )

    def member_menu(self, prompt: str) -> Item:
        """Of everybody in the server."""
        return discord.ui.UserSelect(custom_id=self.custom_id, placeholder=prompt)

    def form(self, title: str, **fields: Box) -> discord.ui.Modal:
        form = discord.ui.Modal(
            title=shortened(title, _FORM_LABEL), custom_id=self.custom_id, timeout=None
        )
        for name, field in fields.items():
            box = discord.ui.TextInput[discord.ui.Modal](
                custom_id=name,
                default=field.text or None,
                max_length=field.longest,
                required=field.is_required,
                style=discord.TextStyle.long if field.is_long else discord.TextStyle.short,
            )
            form.add_item(discord.ui.Label(text=shortened(field.label, _FORM_LABEL), component=box))
        form.stop()
        return form


def link(label: str, url: str) -> Item:
    return discord.ui.Button(label=label, url=url)


def options_of(labels: Labels, current: object) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(label=label, value=str(value), default=value == current)
        for value, label in labels.items()
    ]


def menus_of(labels: Labels, prompt: str, control: Callable[[int], Control]) -> list[list[Item]]:
    """As many rows as the options need, but leaving one free. `control` is given each's number."""
    options = options_of(labels, None)
    starts = range(0, min(len(options), 4 * MENU_SIZE), MENU_SIZE)
    return [[control(row).menu(prompt, options[n : n + MENU_SIZE])] for row, n in enumerate(starts)]
