"""Sentences about a game's designs, whatever it calls them."""

from dataclasses import dataclass

from starduel_rules.core.language import tr


@dataclass(frozen=True)
class ByNoun:
    """One `translatable` sentence, written out for each `design_noun`.

    In other languages the words around a noun change with it.
    """

    ship: str
    fleet: str
    other: str

    def about(self, noun: str, /, **values: object) -> str:
        """A game's command is named after its noun, which therefore fills in {command}."""
        english = {"ship": self.ship, "fleet": self.fleet}.get(noun, self.other)
        return tr(english, command=noun, **values)
