"""A round of a war, told as a story: what matters most comes first, and the rest briefly."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from starduel_cogs.kit.text import counted, plain
from starduel_rules.core.ids import EntrantId, FactionId, PieceId, WorldId
from starduel_rules.core.phrases import in_series
from starduel_rules.core.pieces import Side, other
from starduel_rules.referee.public import Remark, WarCampaign
from starduel_rules.war import annals
from starduel_rules.war.names import FACTIONS, GALLERY
from starduel_rules.war.state import Chapter, Clash, Pact, Stance
from starduel_rules.war.turn import is_friendly

_TOLD_IN_FULL = 2
"""Battles. Any others share a paragraph."""
_SLIM_LEAD = 3
_IN_FULL = 2
"""Factions. The rest go by their players' names, as the scores say who is who."""
# Each event has a few wordings, which take turns.
_WORDINGS = {
    "held": (
        "{winner} held {world} against {loser}.",
        "{loser} attacked {world}, but {winner} drove them off.",
        "{winner} would not let {loser} have {world}.",
    ),
    "took": (
        "{winner} took {world} from {loser}.",
        "{winner} drove {loser} out of {world}.",
        "{loser} lost {world} to {winner}.",
    ),
    "won": (
        "{winner} beat {loser} to {world}.",
        "{winner} beat {loser} in the fight for {world}.",
    ),
    "seized": ("{winner} beat {loser} at {world}, and took it from {holder}.",),
    "saved": ("{winner} saved {world} from {loser}, for their ally {holder}.",),
    "gave up": ("{loser} saw {winner} coming in force, and gave up {world}.",),
    "backed off": ("{loser} found {winner} too strong at {world}, and turned away.",),
    "upset": ("Outgunned at {world}, {winner} still beat {loser}!",),
    "drew": ("{winner} fought {loser} to a standstill at {world}.",),
}


class History(NamedTuple):
    """All that can be told of a war so far."""

    campaign: WarCampaign
    chapters: Sequence[Chapter]
    remarks: Sequence[Remark]


class Storyteller:
    """For one round. A faction that has one player goes by their name."""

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
        rest = [*map(self._battle, battles[_TOLD_IN_FULL:]), self._unopposed()]
        if any(rest):
            told.append(self._headed("🚩", "", " ".join(rest).strip()))
        told += [self._poll(), self._race()]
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
            words += f" It won them {self._worlds(loot)}."
        else:
            words += " It won them no world."
        return self._headed("🗡️", "Betrayal!", words)

    def _battle_in_full(self, clash: Clash) -> str:
        title = annals.title_at(
            self._chapters, self._before.round, clash.world, self._worlds([clash.world])
        )
        sentences = [
            self._battle(clash),
            self._spoils(clash),
            self._losses(clash),
            self._crowded_out(clash),
        ]
        return self._headed("⚔️", f"{title}.", " ".join(filter(None, sentences)))

    def _battle(self, clash: Clash) -> str:
        winner, holder = (
            self._chapter.results[clash.world].outcome.winner,
            self._before.holders[clash.world],
        )
        wordings = _WORDINGS[self._event(clash, winner)]
        wording = wordings[(self._before.round + clash.world) % len(wordings)]
        cast = {
            "winner": self._side(clash, winner or 0),
            "loser": self._side(clash, other(winner or 0)),
        }
        if holder is not None and "{holder}" in wording:
            cast["holder"] = self._faction(holder)
        return wording.format(world=self._worlds([clash.world]), **cast)

    def _side(self, clash: Clash, side: Side) -> str:
        factions = dict.fromkeys(
            [clash.factions[side], *self._before.factions_in(clash.pieces[side])]
        )
        return in_series(map(self._faction, factions))

    def _event(self, clash: Clash, winner: Side | None) -> str:
        if winner is None:
            return "drew"
        holder = self._before.holders[clash.world]
        winners, losers = (
            self._before.factions_in(clash.pieces[s]) for s in (winner, other(winner))
        )
        if self._chapter.results[clash.world].outcome.kind == "withdrew":
            return "gave up" if holder in losers else "backed off"
        if annals.was_against_the_odds(self._chapter, clash):
            return "upset"
        if is_friendly(self._before, clash.world, clash.factions[winner]):
            return "held" if holder in winners else "saved"
        if holder is None:
            return "won"
        return "took" if holder in losers else "seized"

    def _spoils(self, clash: Clash) -> str:
        """Which of two allies got the world that they won."""
        for leader, pieces in zip(clash.factions, clash.pieces, strict=True):
            if len(self._before.factions_in(pieces)) > 1 and clash.world in self._chapter.taken_by(
                leader
            ):
                return f"It went to {self._faction(leader)}."
        return ""

    def _losses(self, clash: Clash) -> str:
        fates = zip(clash.seats, self._chapter.results[clash.world].fates, strict=True)
        lost = [piece for piece, fate in fates if fate.destroyed]
        if len(lost) <= 1:
            return f"{self._ship(clash, lost[0])} was destroyed." if lost else ""
        tolls = Counter(self._before.pieces[piece].faction for piece in lost)
        noun = self._campaign.rules.design_noun
        costs = (
            f"{self._faction(each)} {counted(toll, noun)}" for each, toll in tolls.most_common()
        )
        return f"The battle cost {in_series(costs)}."

    def _crowded_out(self, clash: Clash) -> str:
        """But for those who only found no room beside their own side."""
        front, before = self._chapter.front, self._before
        came = before.factions_in(n for n in front.turned_back if front.arrivals[n] == clash.world)
        late = [f for f in came if all(before.are_enemies(f, each) for each in clash.factions)]
        return (
            f"Only two sides can fight, so {in_series(map(self._faction, late))} turned back."
            if late
            else ""
        )

    def _unopposed(self) -> str:
        """A traitor's loot has been told already."""
        before, gains = self._before, []
        for faction in before.factions:
            victims = [
                p.partner_of(faction) for p in before.pacts_just_broken if p.traitors == (faction,)
            ]
            taken = [w for w in self._chapter.taken_by(faction) if w not in self._chapter.results]
            if taken := [world for world in taken if before.holders[world] not in victims]:
                gains.append(f"{self._faction(faction)} took {self._worlds(taken)}")
        return f"Without a shot, {'; '.join(gains)}." if gains else ""

    def _poll(self) -> str:
        if (poll := self._chapter.poll) is None:
            return ""
        sentences = []
        if poll.stances:
            counts = in_series(
                f"{votes:,} {self._stance(stance)}" for stance, votes in poll.stances
            )
            chosen = self._stance(poll.stances[0][0])
            sentences.append(f"{GALLERY} chose {chosen}. The votes were {counts}.")
        if poll.pact:
            sentences.append(self._vote_on_pact(poll.faction, *poll.pact))
        return self._headed("🗳️", "", " ".join(sentences)) if sentences else ""

    def _vote_on_pact(self, gallery: FactionId, in_favour: int, against: int) -> str:
        if in_favour <= against:
            return f"{GALLERY} turned down a pact, with {in_favour:,} for and {against:,} against."
        pact = next(each for each in reversed(self._before.pacts) if gallery in each.factions)
        ally = self._faction(pact.partner_of(gallery))
        return f"{GALLERY} accepted a pact with {ally}, by {in_favour:,} to {against:,}."

    def _stance(self, stance: Stance) -> str:
        if stance.target is not None:
            return f"to attack {self._text(self._campaign.atlas.faction(stance.target))}"
        return "to defend" if stance.kind == "defend" else "to expand"

    def _race(self) -> str:
        """Only when the lead has changed, or is slim."""
        assert self._chapter.after is not None
        (first, most), (second, next_most), *_ = self._campaign.ranking(self._chapter.after).items()
        was = self._before.sole_leader
        if self._chapter.after.is_over or (first == was and most - next_most > _SLIM_LEAD):
            return ""
        if most == next_most:
            words = "Nobody is in the lead alone."
        elif first == was:
            words = (
                f"{self._faction(first)} leads {self._faction(second)} by only {most - next_most}."
            )
        elif was is None:
            words = f"{self._faction(first)} takes the lead."
        else:
            words = f"{self._faction(first)} takes the lead from {self._faction(was)}."
        return self._headed("👑", "", words)

    def _faction(self, faction: FactionId) -> str:
        name = self._text(self._campaign.atlas.faction(faction))
        players = [self._text(self._campaign.names[each]) for each in self._players_of(faction)]
        if faction == self._campaign.state.gallery:
            name = GALLERY
        is_new = faction not in self._met
        self._met.add(faction)
        if len(players) == 1:
            name = (
                f"{players[0]} of {name}" if is_new and len(self._met) <= _IN_FULL else players[0]
            )
        return f"{FACTIONS[faction].emblem} {name}" if is_new and not self._for_file else name

    def _players_of(self, faction: FactionId) -> list[EntrantId]:
        """Those who fought for it in that round, if any did, or else who had it by then."""
        fought = [
            captain
            for clash in self._chapter.front.clashes
            for piece, captain in self._campaign.flown_by(clash, self._before.round).items()
            if captain and self._before.pieces[piece].faction == faction
        ]
        campaign, postings = self._campaign, self._campaign.state.postings
        in_command = [
            player.number
            for player in campaign.players_of(faction)
            if all(
                postings[each].since <= self._before.round for each in campaign.pieces_of(player)
            )
        ]
        return list(dict.fromkeys(fought)) or in_command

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
