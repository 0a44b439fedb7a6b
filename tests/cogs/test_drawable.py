import pytest
from hypothesis import given
from hypothesis import strategies as st

from starduel_cogs.kit.names import drawable, name_font


@pytest.mark.parametrize(
    "name", ["Zoë", "O’Hara", "Łukasz", "Nguyễn", "Αλέξης", "Ярослава", "-_-", "R2-D2 #1234"]
)
def test_a_name_that_the_font_has_is_drawn_as_it_is(name):
    assert drawable(name, 28, 400) == name


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Otto 🚀", "Otto"),
        ("Otto 🚀's war", "Otto's war"),
        ("🚀's war", "rocket's war"),
        ("🚀🔥", "rocket fire"),
        ("王伟", "WangWei"),
        ("محمد", "mhmd"),
        ("Zoë さくら", "Zoë sakura"),
        ("Zoe\u0308", "Zoë"),
        ("𝓛𝓾𝓷𝓪", "Luna"),
        ("Z\u0334\u0322\u031ba\u0337\u035dp", "Zap"),
        ("one\u202e\ntwo", "one two"),
        ("\u3164", "?"),
    ],
)
def test_what_the_font_lacks_is_spelt_or_left_out(name, drawn):
    assert drawable(name, 28, 400) == drawn


def test_a_long_name_keeps_the_number_that_tells_it_from_its_namesake():
    drawn = drawable("Bartholomew the Magnificent #1234", 28, 250)
    assert drawn.startswith("Barth")
    assert drawn.endswith("… #1234")


@pytest.mark.parametrize(
    "names",
    [
        ["Otto", "Otto 🚀", "Otto 🐙"],
        ["王伟", "王薇"],
        ["Bartholomew the Magnificent", "Bartholomew the Meek"],
    ],
)
def test_names_that_would_look_alike_in_one_picture_are_told_apart(names):
    assert len({drawable(name, 28, 200) for name in names}) == 1
    assert len({drawable(name, 28, 200, names) for name in names}) == len(names)


@given(st.text(max_size=80), st.integers(30, 400))
def test_any_name_comes_to_something_that_fits(name, width):
    drawn = drawable(name, 28, width)
    assert drawn
    assert name_font(28).getlength(drawn) <= width
