import hashlib
import hmac
from collections import Counter

from starduel_rules.core.dice import SeededDice, seal


def test_a_roll_is_the_documented_hmac():
    digests = [hmac.digest(b"seed", f"3:{n}".encode(), "sha256") for n in range(20)]
    dice = SeededDice("seed", 3)
    assert [dice.roll(6) for _ in digests] == [int(d.hex()[:16], 16) % 6 + 1 for d in digests]
    assert seal("seed") == hashlib.sha256(b"seed").hexdigest()


def test_every_face_is_as_likely():
    dice = SeededDice("fair", 0)
    counts = Counter(dice.roll(20) for _ in range(20_000))
    assert sorted(counts) == list(range(1, 21))
    chi_square = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert chi_square < 43.8  # 19 degrees of freedom, p = 0.001
