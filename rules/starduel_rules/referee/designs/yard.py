"""Designs in the making. Each panel of a shipyard or a fleet yard has a draft of its own."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic

from starduel_rules.core.frozen import Frozen, unless
from starduel_rules.core.names import name_key
from starduel_rules.core.pieces import Design, DesignT
from starduel_rules.records import Fields
from starduel_rules.referee.designs import hangar
from starduel_rules.referee.designs.hangar import RulesFor
from starduel_rules.referee.desk import Asker, Subject
from starduel_rules.store import designs
from starduel_rules.store.database import Transaction
from starduel_rules.store.panels import STAMP_LENGTH, Panel


@dataclass(frozen=True)
class Draft(Generic[DesignT]):
    design: DesignT
    stamp: str


@dataclass(frozen=True)
class Saved:
    design: Design
    renamed_from: str | None = None


@dataclass(frozen=True)
class WouldOverwrite:
    """Nothing was saved, because it would overwrite this design."""

    design: Design
    mark: str
    """Hand this back to overwrite just that version of it."""


class _Sketch(Frozen):
    sheet: Fields
    original: Fields | None = None
    """The design that is being edited. Without one, it is a new design for the drawing board."""
    is_aside: bool = unless(False)
    """Whether it began from a named design, so that the board may hold other work."""


class Yard(Subject):
    async def open(
        self, asker: Asker, rules: RulesFor[DesignT], name: str | None, *, editing: bool = False
    ) -> Draft[DesignT]:
        """From the named design, or else from the drawing board, which holds unsaved work."""
        async with self._desk.sitting() as sitting:
            if name:
                design = await hangar.flyable(sitting.tx, asker, rules, name)
            else:
                design = await hangar.on_the_board(sitting.tx, asker, rules)
            sheet = design.model_dump()
            sketch = _Sketch(sheet=sheet, original=sheet if editing else None, is_aside=bool(name))
            return Draft(design, await _panel(asker, rules).keep(sitting.tx, sketch))

    async def shown(self, asker: Asker, rules: RulesFor[DesignT], stamp: str) -> Draft[DesignT]:
        async with self._desk.reading() as tx:
            sketch = await _recall(tx, asker, rules, stamp)
            return Draft(rules.design_type.model_validate(sketch.sheet), stamp)

    async def change(
        self,
        asker: Asker,
        rules: RulesFor[DesignT],
        stamp: str,
        changes: Callable[[DesignT], Mapping[str, object]],
    ) -> Draft[DesignT]:
        async with self._desk.sitting() as sitting:
            sketch = await _recall(sitting.tx, asker, rules, stamp)
            old = rules.design_type.model_validate(sketch.sheet)
            new = rules.design_type.checked(**old.model_dump() | dict(changes(old)))
            whose = asker.server, asker.user, rules.name
            is_taken = sketch.is_aside and await designs.draft(sitting.tx, *whose) not in (
                None,
                old,
            )
            if sketch.original is None and new != old and not is_taken:
                await designs.save_draft(sitting.tx, *whose, new)
            changed = sketch.but(sheet=new.model_dump())
            return Draft(new, await _panel(asker, rules).keep(sitting.tx, changed))

    async def save(
        self, asker: Asker, rules: RulesFor[DesignT], stamp: str, *, replace: bool, mark: str
    ) -> Saved | WouldOverwrite:
        """With `replace` and no `mark`, it overwrites whichever version has the name."""
        async with self._desk.sitting() as sitting:
            tx, whose = sitting.tx, (asker.server, asker.user, rules.name)
            sketch = await _recall(tx, asker, rules, stamp)
            design = rules.design_type.model_validate(sketch.sheet)
            own = await hangar.owned(tx, asker, rules)
            namesake = next((d for d in own if name_key(d.name) == name_key(design.name)), design)
            # An original that has been changed since is no longer the design that this panel edits.
            original = sketch.original and rules.design_type.model_validate(sketch.original)
            is_agreed = replace and mark in {"", mark_of(namesake)}
            if namesake not in (design, original) and not is_agreed:
                return WouldOverwrite(namesake, mark_of(namesake))
            renamed_from = None
            if original and original in own and original != namesake:
                renamed_from = original.name
                await designs.remove(tx, *whose, original.name)
            await hangar.register(tx, asker, rules, [design], replace=True)
            if await designs.draft(tx, *whose) == design:
                await designs.clear_draft(tx, *whose)
            return Saved(design, renamed_from)


def _panel(asker: Asker, rules: RulesFor[DesignT]) -> Panel[_Sketch]:
    return Panel(asker.server, asker.user, f"yard {rules.name}", _Sketch)


async def _recall(tx: Transaction, asker: Asker, rules: RulesFor[DesignT], stamp: str) -> _Sketch:
    """A panel from the first release has no stamp. All of those showed the drawing board."""
    if stamp:
        return await _panel(asker, rules).recall(tx, stamp)
    return _Sketch(sheet=(await hangar.on_the_board(tx, asker, rules)).model_dump())


def mark_of(design: Design) -> str:
    return hashlib.sha256(design.model_dump_json().encode()).hexdigest()[:STAMP_LENGTH]
