"""Noticing that the bot was frozen, asleep, or unable to write."""

LONGEST_GAP = 25
"""Seconds. Whoever keeps a pulse must keep it well within this."""


class GapDetector:
    def __init__(self) -> None:
        self._pulse: int | None = None
        self._rang = 0

    def note_pulse(self, now: int) -> None:
        self._pulse = now

    def note_ring(self, now: int, *, gave_time_back: bool) -> None:
        self._rang = now
        if gave_time_back and self._pulse is not None:
            self._pulse = now

    def was_away(self, now: int, due_at: int | None = None) -> bool:
        if self._pulse is not None:
            return now - self._pulse > LONGEST_GAP
        # With no pulse, the only sign is a late timer that was not just queueing behind others.
        return due_at is not None and now - max(due_at, self._rang) > LONGEST_GAP
