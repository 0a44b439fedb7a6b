"""A round of a war, told as a story: what matters most comes first, and the rest briefly."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from starduel_cogs.kit.text import counted, in_series, plain
from starduel_rules.core.ids import EntrantId, FactionId, PieceId, WorldId
from starduel_rules.core.pieces import Side, other
from starduel_rules.referee.public import Remark, WarCampaign
from starduel_rules.war import annals
from starduel_rules.war.names import FACTIONS
from starduel_rules.war.state import Chapter, Clash, Pact, Stance
from starduel_rules.war.turn import is_friendly

_TOLD_IN_FULL = 2
"""Battles. Any others share a paragraph."""
# Each event has a few wordings, which take turns.
_WORDINGS = {
    "held": (
        "{winner} held {world} against {loser}.",
        "{loser} attacked {world}, and {winner} drove them off.",
        "{winner} would not let {loser} have {world}.",
    ),
    "took": (
        "{winner} took {world} from {loser}.",
        "{winner} drove {loser} out of {world}.",
        "{loser} lost {world} to {winner}.",
    ),
    "won": (
        "{winner} beat {loser} to {world}.",
        "{winner} fought {loser} for {world}, and won it.",
    ),
    "seized": ("{winner} beat {loser} at {world}, and took it from {holder}.",),
    "saved": ("{winner} saved {world} from {loser}, for their ally {holder}.",),
    "gave up": ("{loser} saw {winner} coming in force, and gave up {world}.",),
    "backed off": ("{loser} found {winner} too strong at {world}, and turned away.",),
    "upset": ("{winner} was outgunned at {world}, and still beat {loser}!",),
    "drew": ("Neither {winner} nor {loser} could win at {world}.",),
}


class History(NamedTuple):
    """All that can be told of a war so far."""

    campaign: WarCampaign
    chapters: Sequence[Chapter]
    remarks: Sequence[Remark]


class Storyteller:
    """For one round. It gives a faction's emblem and players only the first time that it is met."""

    def __init__(self, history: History, number: int, *, for_file: bool = False) -> None:
        self._campaign, self._chapters, self._for_file = (
            history.campaign,
            history.chapters,
            for_file,
        )
        self._chapter = history.chapters[number - 1]
        self._before = self._chapter.before
        self._remarks = [each for each in history.remarks if each.round == number]
        self._met: set[FactionId] = set()

    def paragraphs(self) -> list[str]:
        before, told = self._before, []
        if self._for_file:
            told += [
                self._signing(each) for each in before.pacts if each.first_round == before.round
            ]
        for pact in before.pacts_just_broken:
            told += [self._betrayal(pact), *map(self.quote, self._excuses(pact))]
        battles = annals.most_telling_first(self._chapter)
        told += [self._battle_in_full(clash) for clash in battles[:_TOLD_IN_FULL]]
        rest = [
            *map(self._battle, battles[_TOLD_IN_FULL:]),
            *self._unopposed(),
            *self._turned_back(),
        ]
        told += [self._headed("🚩", "", " ".join(rest)) if rest else "", self._poll(), self._lead()]
        return list(filter(None, told)) or ["All was quiet."]

    def quotes(self) -> list[str]:
        """But for a traitor's, which goes with the betrayal."""
        excuses = [each for pact in self._before.pacts_just_broken for each in self._excuses(pact)]
        return [self.quote(each) for each in self._remarks if each not in excuses]

    def quote(self, remark: Remark) -> str:
        words = f"{self._text(self._campaign.names[remark.entrant])}: “{self._text(remark.words)}”"
        return f"    {words}" if self._for_file else f"> {words}"

    def _excuses(self, pact: Pact) -> list[Remark]:
        campaign = self._campaign
        return [
            r
            for r in self._remarks
            if campaign.faction_of(campaign.entrants[r.entrant]) in pact.traitors
        ]

    def _signing(self, pact: Pact) -> str:
        return "{} and {} signed a pact.".format(*map(self._faction, pact.factions))

    def _betrayal(self, pact: Pact) -> str:
        if len(pact.traitors) > 1:
            words = "{} and {} each broke their pact.".format(*map(self._faction, pact.factions))
            return self._headed("🗡️", "Double betrayal!", words)
        [traitor] = pact.traitors
        victim = pact.partner_of(traitor)
        words = f"{self._faction(traitor)} broke their pact with {self._faction(victim)}."
        loot = [w for w in self._chapter.taken_by(traitor) if self._before.holders[w] == victim]
        if loot:
            words += f" By the end of the round, they had {self._worlds(loot)}."
        else:
            words += " It won them no world."
        return self._headed("🗡️", "Betrayal!", words)

    def _battle_in_full(self, clash: Clash) -> str:
        title = annals.title_at(
            self._chapters, self._before.round, clash.world, self._worlds([clash.world])
        )
        sentences = [self._battle(clash), *self._help(clash), *self._losses(clash)]
        return self._headed("⚔️", f"{title}.", " ".join(sentences))

    def _battle(self, clash: Clash) -> str:
        winner, holder = (
            self._chapter.results[clash.world].outcome.winner,
            self._before.holders[clash.world],
        )
        wordings = _WORDINGS[self._event(clash, winner)]
        wording = wordings[(self._before.round + clash.world) % len(wordings)]
        cast = {"winner": clash.factions[winner or 0], "loser": clash.factions[other(winner or 0)]}
        if holder is not None and "{holder}" in wording:
            cast["holder"] = holder
        named = {part: self._faction(faction) for part, faction in cast.items()}
        return wording.format(world=self._worlds([clash.world]), **named)

    def _event(self, clash: Clash, winner: Side | None) -> str:
        if winner is None:
            return "drew"
        holder, loser = self._before.holders[clash.world], clash.factions[other(winner)]
        if self._chapter.results[clash.world].outcome.kind == "withdrew":
            return "gave up" if holder == loser else "backed off"
        if annals.was_against_the_odds(self._chapter, clash):
            return "upset"
        if is_friendly(self._before, clash.world, clash.factions[winner]):
            return "held" if holder == clash.factions[winner] else "saved"
        if holder is None:
            return "won"
        return "took" if holder == loser else "seized"

    def _help(self, clash: Clash) -> list[str]:
        return [
            f"{self._faction(ally)} fought beside {self._faction(leader)}."
            for leader, pieces in zip(clash.factions, clash.pieces, strict=True)
            for ally in self._before.factions_in(pieces)
            if ally != leader
        ]

    def _losses(self, clash: Clash) -> list[str]:
        fates = zip(clash.seats, self._chapter.results[clash.world].fates, strict=True)
        lost = [piece for piece, fate in fates if fate.destroyed]
        sentences = []
        for faction in self._before.factions_in(lost):
            own = [piece for piece in lost if self._before.pieces[piece].faction == faction]
            if len(own) == 1:
                sentences.append(f"{self._ship(clash, own[0])} was destroyed.")
            else:
                toll = counted(len(own), self._campaign.rules.design_noun)
                sentences.append(f"{self._faction(faction)} lost {toll}.")
        return sentences

    def _unopposed(self) -> list[str]:
        """A traitor's loot has been told already."""
        before, sentences = self._before, []
        for faction in before.factions:
            victims = [
                p.partner_of(faction) for p in before.pacts_just_broken if p.traitors == (faction,)
            ]
            taken = [w for w in self._chapter.taken_by(faction) if w not in self._chapter.results]
            if taken := [world for world in taken if before.holders[world] not in victims]:
                sentences.append(f"{self._faction(faction)} took {self._worlds(taken)} unopposed.")
        return sentences

    def _turned_back(self) -> list[str]:
        """But for those who only found no room beside their own side."""
        front, pieces = self._chapter.front, self._before.pieces
        turned = dict.fromkeys((pieces[n].faction, front.arrivals[n]) for n in front.turned_back)
        return [
            f"{self._faction(faction)} was turned back from {self._worlds([world])}."
            for faction, world in turned
            if all(
                self._before.are_enemies(faction, each) for each in front.clash_at(world).factions
            )
        ]

    def _poll(self) -> str:
        if (poll := self._chapter.poll) is None:
            return ""
        counts = ", ".join(f"{votes:,} {self._stance(stance)}" for stance, votes in poll.stances)
        words = (
            f"The Gallery voted: {counts}." if counts else "The Gallery cast no vote on its moves."
        )
        if poll.pact:
            in_favour, against = poll.pact
            if in_favour > against:
                words += f" It accepted a pact, by {in_favour:,} to {against:,}."
            else:
                words += f" It turned down a pact, with {in_favour:,} for and {against:,} against."
        return self._headed("🗳️", "", words)

    def _stance(self, stance: Stance) -> str:
        if stance.target is not None:
            return f"to attack {self._faction(stance.target)}"
        return "to defend" if stance.kind == "defend" else "to expand"

    def _lead(self) -> str:
        assert self._chapter.after is not None
        was, now = self._before.sole_leader, self._chapter.after.sole_leader
        if now is None or now == was:
            return ""
        if was is None:
            return self._headed("👑", "", f"{self._faction(now)} took the lead.")
        return self._headed(
            "👑", "", f"{self._faction(now)} took the lead from {self._faction(was)}."
        )

    def _faction(self, faction: FactionId) -> str:
        name = self._text(self._campaign.atlas.faction(faction))
        if self._for_file or faction in self._met:
            return name
        self._met.add(faction)
        players = [self._campaign.names[each] for each in self._players_of(faction)]
        if faction == self._campaign.state.gallery:
            players = ["the Gallery"]
        whose = f" ({plain(', '.join(players))})" if players else ""
        return f"{FACTIONS[faction].emblem} {name}{whose}"

    def _players_of(self, faction: FactionId) -> list[EntrantId]:
        """Those who fought for it in that round, if any did."""
        fought = [
            captain
            for clash in self._chapter.front.clashes
            for piece, captain in self._campaign.flown_by(clash, self._before.round).items()
            if captain and self._before.pieces[piece].faction == faction
        ]
        return list(dict.fromkeys(fought)) or [e.number for e in self._campaign.players_of(faction)]

    def _ship(self, clash: Clash, piece: PieceId) -> str:
        campaign, name = self._campaign, self._text(self._campaign.design_of(piece).name)
        if captain := campaign.flown_by(clash, self._before.round)[piece]:
            return f"{self._text(campaign.names[captain])}'s {name}"
        return f"{name} of {self._faction(self._before.pieces[piece].faction)}"

    def _worlds(self, worlds: Iterable[WorldId]) -> str:
        return in_series(self._text(self._campaign.atlas.world(each)) for each in worlds)

    def _headed(self, sign: str, heading: str, words: str) -> str:
        if self._for_file:
            return f"{heading} {words}".strip()
        return f"{sign} **{heading}** {words}" if heading else f"{sign} {words}"

    def _text(self, typed: str) -> str:
        return typed if self._for_file else plain(typed)
