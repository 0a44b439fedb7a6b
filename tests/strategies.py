"""Random legal ships and options."""

from hypothesis import strategies as st

from starduel_rules.duel import Options, Ship, tables

_ORDINARY_WEAPONS = [weapon for weapon in tables.WEAPONS.names if weapon != "OcPara"]

ships = st.builds(
    Ship,
    name=st.just("Ship"),
    tech=st.sampled_from(tables.TECHS.names),
    box=st.sampled_from(["Mega", "Mega", "Super"]),
    explosion=st.integers(1, 400),
    damcon=st.integers(0, 60),
    warp=st.sampled_from(tables.WARPS.names),
    defenses=st.lists(st.sampled_from(tables.DEFENSES.names), min_size=1, max_size=3),
    weapons=st.dictionaries(st.sampled_from(_ORDINARY_WEAPONS), st.integers(1, 12), max_size=4),
    repair=st.integers(0, 20),
    double_weapons=st.booleans(),
)
options = st.builds(
    Options, attrition=st.booleans(), systems=st.booleans(), turns=st.integers(5, 30)
)
choices = st.sampled_from(["fight", "fight", "fight", "flee"])
