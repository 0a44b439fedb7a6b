"""A round of a war, told as a story: what matters most comes first, and the rest briefly."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from starduel_cogs.campaigns.war.naming import player_name
from starduel_cogs.campaigns.war.wordings import WORDINGS, choice, toll, votes_for
from starduel_cogs.kit.text import plain
from starduel_rules.core.ids import EntrantId, FactionId, PieceId, WorldId
from starduel_rules.core.language import number, tr, tr_as, tr_count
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
        return list(filter(None, told)) or [tr("All was quiet.")]

    def quotes(self) -> list[str]:
        """But for a traitor's, which goes with the betrayal."""
        excuses = [each for pact in self._before.pacts_just_broken for each in self._excuses(pact)]
        return [self.quote(each) for each in self._remarks if each not in excuses]

    def quote(self, remark: Remark) -> str:
        player = self._text(player_name(self._campaign, remark.entrant))
        words = tr("{player}: “{line}”", player=player, line=self._text(remark.words))
        return f"    {words}" if self._for_file else f"> {words}"

    def _excuses(self, pact: Pact) -> list[Remark]:
        campaign = self._campaign
        return [
            r
            for r in self._remarks
            if campaign.faction_of(campaign.entrants[r.entrant]) in pact.traitors
        ]

    def _signing(self, pact: Pact) -> str:
        first, second = map(self._faction, pact.factions)
        return tr("{first} and {second} signed a pact.", first=first, second=second)

    def _betrayal(self, pact: Pact) -> str:
        if len(pact.traitors) > 1:
            first, second = map(self._faction, pact.factions)
            words = tr("{first} and {second} each broke their pact.", first=first, second=second)
            return self._headed("🗡️", tr("Double betrayal!"), words)
        [traitor] = pact.traitors
        victim = pact.partner_of(traitor)
        words = tr(
            "{traitor} broke their pact with {victim}.",
            traitor=self._faction(traitor),
            victim=self._faction(victim),
        )
        loot = [w for w in self._chapter.taken_by(traitor) if self._before.holders[w] == victim]
        if loot:
            # Translators: "it" is a betrayal, and "them" is the one traitor.
            words += " " + tr("It won them {worlds}.", worlds=self._worlds(loot))
        else:
            # Translators: "it" is a betrayal, and "them" is the one traitor.
            words += " " + tr("It won them no world.")
        return self._headed("🗡️", tr("Betrayal!"), words)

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
        wordings = WORDINGS[self._event(clash, winner)]
        wording = wordings[(self._before.round + clash.world) % len(wordings)]
        cast = {
            "winner": self._side(clash, winner or 0),
            "loser": self._side(clash, other(winner or 0)),
        }
        if holder is not None and "{holder}" in wording:
            cast["holder"] = self._faction(holder)
        return tr(wording, world=self._worlds([clash.world]), **cast)

    def _side(self, clash: Clash, side: Side) -> str:
        factions = [clash.factions[side], *self._before.factions_in(clash.pieces[side])]
        leader, *allies = map(self._faction, dict.fromkeys(factions))
        if not allies:
            return leader
        # Translators: a {winner} or {loser}. Say "with" if the verb has to stay singular.
        return tr_as("side in battle", "{faction} and {ally}", faction=leader, ally=allies[0])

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
                # Translators: "it" is a world that two allies have won.
                return tr("It went to {faction}.", faction=self._faction(leader))
        return ""

    def _losses(self, clash: Clash) -> str:
        fates = zip(clash.seats, self._chapter.results[clash.world].fates, strict=True)
        lost = [piece for piece, fate in fates if fate.destroyed]
        if len(lost) <= 1:
            return tr("{ship} was destroyed.", ship=self._ship(clash, lost[0])) if lost else ""
        tolls = Counter(self._before.pieces[piece].faction for piece in lost)
        noun = self._campaign.rules.design_noun
        costs = (toll(self._faction(each), count, noun) for each, count in tolls.most_common())
        # Translators: as in "The battle cost Ann 2 ships and Bob 1 ship."
        return tr("The battle cost {losses}.", losses=in_series(costs))

    def _crowded_out(self, clash: Clash) -> str:
        """But for those who only found no room beside their own side."""
        front, before = self._chapter.front, self._before
        came = before.factions_in(n for n in front.turned_back if front.arrivals[n] == clash.world)
        late = [f for f in came if all(before.are_enemies(f, each) for each in clash.factions)]
        if not late:
            return ""
        return tr_count(
            "Only two sides can fight, so {factions} turned back.",
            "Only two sides can fight, so {factions} turned back.",
            len(late),
            factions=in_series(map(self._faction, late)),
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
                name, worlds = self._faction(faction), self._worlds(taken)
                # Translators: one of the conquests in "Without a shot, {conquests}."
                gains.append(tr("{faction} took {worlds}", faction=name, worlds=worlds))
        # Translators: as in "Without a shot, Ann took Acre; Bob took Vesper." A colon would do.
        return tr("Without a shot, {conquests}.", conquests="; ".join(gains)) if gains else ""

    def _poll(self) -> str:
        if (poll := self._chapter.poll) is None:
            return ""
        sentences = []
        if poll.stances:
            chosen = poll.stances[0][0]
            counts = (votes_for(each, self._target(each), votes) for each, votes in poll.stances)
            sentences.append(choice(chosen, self._target(chosen)))
            # Translators: as in "The votes were 2 to defend and 1 to expand."
            sentences.append(tr("The votes were {votes}.", votes=in_series(counts)))
        if poll.pact:
            sentences.append(self._vote_on_pact(poll.faction, *poll.pact))
        return self._headed("🗳️", "", " ".join(sentences)) if sentences else ""

    def _vote_on_pact(self, gallery: FactionId, in_favour: int, against: int) -> str:
        votes = {"ayes": number(in_favour), "noes": number(against)}
        if in_favour <= against:
            return tr(
                "The Gallery turned down a pact, with {ayes} for and {noes} against.", **votes
            )
        pact = next(each for each in reversed(self._before.pacts) if gallery in each.factions)
        ally = self._faction(pact.partner_of(gallery))
        return tr(
            "The Gallery accepted a pact with {ally}, by {ayes} to {noes}.", ally=ally, **votes
        )

    def _target(self, stance: Stance) -> str:
        atlas = self._campaign.atlas
        return "" if stance.target is None else self._text(atlas.faction(stance.target))

    def _race(self) -> str:
        """Only when the lead has changed, or is slim."""
        assert self._chapter.after is not None
        (first, most), (second, next_most), *_ = self._campaign.ranking(self._chapter.after).items()
        was = self._before.sole_leader
        if self._chapter.after.is_over or (first == was and most - next_most > _SLIM_LEAD):
            return ""
        if most == next_most:
            words = tr("Nobody is in the lead alone.")
        elif first == was:
            # Translators: the margin is a number of points.
            words = tr(
                "{leader} leads {rival} by only {margin}.",
                leader=self._faction(first),
                rival=self._faction(second),
                margin=most - next_most,
            )
        elif was is None:
            words = tr("{leader} takes the lead.", leader=self._faction(first))
        else:
            words = tr(
                "{leader} takes the lead from {rival}.",
                leader=self._faction(first),
                rival=self._faction(was),
            )
        return self._headed("👑", "", words)

    def _faction(self, faction: FactionId) -> str:
        name = self._text(self._campaign.atlas.faction(faction))
        players = [
            self._text(player_name(self._campaign, each)) for each in self._players_of(faction)
        ]
        if faction == self._campaign.state.gallery:
            name = tr(GALLERY)
        is_new = faction not in self._met
        self._met.add(faction)
        if len(players) == 1 and is_new and len(self._met) <= _IN_FULL:
            name = tr("{player} of {faction}", player=players[0], faction=name)
        elif len(players) == 1:
            name = players[0]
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
            return tr(
                "{captain}'s {ship}", captain=self._text(player_name(campaign, captain)), ship=name
            )
        faction = self._faction(self._before.pieces[piece].faction)
        return tr("{ship} of {faction}", ship=name, faction=faction)

    def _worlds(self, worlds: Iterable[WorldId]) -> str:
        return in_series(self._text(self._campaign.atlas.world(each)) for each in worlds)

    def _headed(self, sign: str, heading: str, words: str) -> str:
        if self._for_file:
            return f"{heading} {words}".strip()
        return f"{sign} **{heading}** {words}" if heading else f"{sign} {words}"

    def _text(self, typed: str) -> str:
        return typed if self._for_file else plain(typed)
