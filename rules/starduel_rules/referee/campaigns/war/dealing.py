"""Setting a war up: its factions, their ships and all their names, inside a transaction."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from secrets import token_hex

from starduel_rules.core.dice import SeededDice, seal
from starduel_rules.core.ids import MemberId
from starduel_rules.core.names import name_key, numbered
from starduel_rules.core.pieces import Design
from starduel_rules.referee.campaigns.war.arsenal import Arsenal, arsenal_of
from starduel_rules.referee.desk import Sitting
from starduel_rules.referee.upkeep.slow_work import SlowWork
from starduel_rules.store import library, war_names, wars
from starduel_rules.store.campaign import Entrant
from starduel_rules.store.war import Assignment, Flag, WarCampaign, WarState
from starduel_rules.store.war_names import OwnName
from starduel_rules.war import worldfile
from starduel_rules.war.battles import WarSetup
from starduel_rules.war.galaxy import MOST_FACTIONS, galaxy_of
from starduel_rules.war.lending import Odds
from starduel_rules.war.worldfile import LibraryWorld

USUAL_FACTIONS = 4


@dataclass
class _Team:
    flag: Flag | None = None
    players: list[Entrant] = field(default_factory=list)


async def set_up(sitting: Sitting, campaign: WarCampaign, slow_work: SlowWork | None) -> None:
    tx, terms = sitting.tx, campaign.charter.terms
    arsenal = await arsenal_of(tx, campaign)
    odds = arsenal.odds(campaign, slow_work)
    teams, seed = _teams(campaign, arsenal, odds), token_hex(16)
    postings, designs = _ships(campaign, teams, arsenal, odds, seed)
    setup = WarSetup(terms.rules, terms.chosen, designs)
    war = setup.begin(campaign.progress.rounds, pacts=campaign.charter.pacts)
    state = WarState(
        seal=seal(seed),
        game_version=terms.rules.version,
        war=war,
        postings=tuple(postings),
        corrections=(0,) * len(teams),
        gallery=war.factions[-1] if campaign.progress.has_gallery else None,
    )
    await wars.add(tx, campaign, state, seed)
    names = [
        *(
            OwnName("factions", n, t.flag.name, t.flag.author)
            for n, t in enumerate(teams)
            if t.flag
        ),
        *_ship_names(postings, designs, arsenal),
        *_world_names(teams, await library.worlds(tx, campaign.server), state.seal),
    ]
    await war_names.add(tx, campaign.id, names)
    campaign.named = await war_names.atlas_of(tx, campaign.id, state.seal)


def _teams(campaign: WarCampaign, arsenal: Arsenal, odds: Odds) -> list[_Team]:
    """In the order in which they joined. Of too many, those with no flag are dealt out."""
    teams, has_gallery = _wishes(campaign, arsenal), campaign.progress.has_gallery
    wanted = max(USUAL_FACTIONS, len(teams) + has_gallery)
    count = campaign.charter.factions or min(wanted, MOST_FACTIONS)
    flagged_first = sorted(teams, key=lambda team: team.players[0].number not in campaign.flags)
    spare = flagged_first[count - has_gallery :]
    teams = [team for team in teams if team not in spare]
    for player in (each for team in spare for each in team.players):
        min(teams, key=lambda team: len(team.players)).players.append(player)
    teams += [_Team() for _ in range(count - len(teams))]
    taken = {name_key(team.flag.name) for team in teams if team.flag}
    unused = [flag for flag in arsenal.even_factions(odds) if name_key(flag.name) not in taken]
    for team, flag in zip([each for each in teams if not each.flag], unused, strict=False):
        team.flag = flag
    return teams


def _wishes(campaign: WarCampaign, arsenal: Arsenal) -> list[_Team]:
    """One who chose nothing flies the flag of their ships' faction, if nobody else does."""
    teams: list[_Team] = []
    taken = {name_key(flag.name) for flag in campaign.flags.values()}
    for player in campaign.entrants.values():
        flag = campaign.flags.get(player.number)
        for design in campaign.quartermaster.enrolled(player.holdings):
            if flag is None and name_key(design.faction) not in taken:
                flag = arsenal.flag_named(design.faction)
        taken |= {name_key(flag.name)} if flag else set()
        same = [
            t for t in teams if flag and t.flag and name_key(t.flag.name) == name_key(flag.name)
        ]
        if same:
            same[0].players.append(player)
        else:
            teams.append(_Team(flag, [player]))
    return teams


def _ships(
    campaign: WarCampaign, teams: Sequence[_Team], arsenal: Arsenal, odds: Odds, seed: str
) -> tuple[list[Assignment], list[Design]]:
    """A team shares out its pieces in turn. Whatever a player has not brought is lent."""
    dice, postings, designs = SeededDice(f"{seed} ships", 0), [], []
    for team in teams:
        own_ships, shared = arsenal.ships_of(team.flag, odds), arsenal.usual_ships(odds)
        for number in range(campaign.quartermaster.logistics.pieces_in_a_faction):
            index, place = divmod(number, len(team.players) or 1)
            player = team.players[place] if team.players else None
            roster = campaign.quartermaster.enrolled(player.holdings) if player else []
            posting = Assignment(commander=player.number if player else None)
            if index < len(roster):
                designs.append(roster[index])
                postings.append(posting.but(owner=posting.commander, index=index))
                continue
            if own_ships:
                designs.append(own_ships[number % len(own_ships)])
            else:
                designs.append(shared[dice.roll(len(shared)) - 1])
            postings.append(posting.but(lent=designs[-1].figures().model_dump(mode="json")))
    return postings, designs


def _ship_names(
    postings: Sequence[Assignment], designs: Sequence[Design], arsenal: Arsenal
) -> list[OwnName]:
    """A library's ship is lent under its own name, and a second of its class gets a number."""
    seen = Counter(
        design.name for design, each in zip(designs, postings, strict=True) if each.owner
    )
    names = []
    for piece, (design, posting) in enumerate(zip(designs, postings, strict=True)):
        if posting.lent and (author := arsenal.author_of(design)):
            seen[design.name] += 1
            names.append(OwnName("ships", piece, numbered(design.name, seen[design.name]), author))
    return names


def _world_names(
    teams: Sequence[_Team], worlds: Mapping[LibraryWorld, MemberId], seal: str
) -> list[OwnName]:
    factions = [team.flag.name if team.flag else None for team in teams]
    dice = SeededDice(f"{seal} worlds", 0)
    dealt = worldfile.deal_out(galaxy_of(len(teams)), factions, list(worlds), dice)
    return [OwnName("worlds", number, each.world, worlds[each]) for number, each in dealt.items()]
