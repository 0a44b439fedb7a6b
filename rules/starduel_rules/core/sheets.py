"""Rows of named fields, from JSON or from CSV as spreadsheets save it, and back."""

import csv
import io
import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Generic, Literal, TypeVar

from pydantic import ValidationError

from starduel_rules.core.language import ENGLISH, number, spoken, tr, tr_count, translatable
from starduel_rules.core.refusal import Refusal, problems_in, quoted
from starduel_rules.core.spelling import Vocabulary
from starduel_rules.core.text import text_of

LARGEST_FILE = 256 * 1024
MOST_BAD_ROWS = 200
MOST_ROWS, MOST_COLUMNS = 1000, 64
Form = Literal["json", "csv"]
Read = TypeVar("Read", covariant=True)

_JSON_OPENING = re.compile(r'\A\s*(\{|\[\s*[{\[\]"\d])|^\[?\{ ?["\r\n]|^\[\r?$', re.MULTILINE)
_DELIMITERS = ",;\t|"
# A spreadsheet runs a cell that starts with = + - or @. Apostrophes in front count too,
# so that a name which really starts with one comes back unchanged.
_FORMULA = re.compile(r"'*[=+\-@]")
_TOTAL = re.compile(r"\b(sub)?totals?\b|^(sum|summe|gesamt):?$", re.IGNORECASE)
_FIGURE = re.compile(r"[\d\s.,'’%+-]*")
_NUMBERING = re.compile(r"[ _-](id|no|nr)\.?$", re.IGNORECASE)
_ANOTHER_GAME = translatable(
    "If this list is from another game, I cannot convert it: its figures mean other things. "
    "Export a built-in design to see what is needed."
)


@dataclass
class Row:
    place: str
    """Where a person would look for it, such as "Line 4"."""
    fields: dict[str, object] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    others: dict[str, object] = field(default_factory=dict)
    """What it holds in columns that are none of ours."""
    remarks: list[str] = field(default_factory=list)

    @property
    def is_total(self) -> bool:
        """A spreadsheet's line of sums: a word such as Total, and otherwise only figures."""
        words = [str(cell) for cell in self.fields.values() if not _FIGURE.fullmatch(str(cell))]
        labels = words or map(str, self.others.values())
        return len(words) <= 1 and any(_TOTAL.search(label) for label in labels)


@dataclass(frozen=True)
class Reading(Generic[Read]):
    designs: Sequence[Read]
    remarks: list[str]
    """What the file held that was left out."""
    passed_over: Sequence[str] = ()
    """In a sheet for both games, the places of the rows that are not for this one."""


class NothingFound(Refusal):
    """The file has nothing for this game."""


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal(
            tr("That file is larger than {size} KiB. Split it up.", size=LARGEST_FILE // 1024)
        )


def read_rows(
    data: bytes, columns: Vocabulary, required: Sequence[str], *, fewest_known: int = 3
) -> Iterator[Row]:
    """The header is the first line that has so many of the columns."""
    check_size(len(data))
    text = text_of(data)
    if _JSON_OPENING.search(text):
        yield from _json_rows(text, columns)
        return
    try:
        yield from _csv_rows(text, columns, required, fewest_known)
    except csv.Error as error:
        raise Refusal(tr("That file cannot be read as CSV: {error}.", error=error)) from None


def row_of(place: str, entry: object, columns: Vocabulary) -> Row:
    """From a JSON value."""
    if isinstance(entry, dict) and len(entry) <= MOST_COLUMNS:
        return _row(place, entry.items(), columns)
    # Translators: It follows a place, such as "Entry 4", and a comma.
    return Row(place, problems=[tr("should be an object with a few named fields.")])


def rows_with(rows: Iterable[Row], telltales: Sequence[str], others: list[str]) -> Iterator[Row]:
    """Those that fill in any of these fields. The places of the rest are added to `others`."""
    for row in rows:
        if row.is_total or any(row.fields.get(name) not in ("", None) for name in telltales):
            yield row
        else:
            others.append(row.place)


def take_all(rows: Iterable[Row], take: Callable[[Row], None]) -> list[str]:
    """Hands over each row, and then refuses with all that was wrong with any.

    Returns remarks on what was left out.
    """
    read: list[Row] = []
    totals: list[str] = []
    faults: list[str] = []
    for count, row in enumerate(rows):
        if count == MOST_ROWS:
            raise Refusal(
                tr("That file has more than {most} entries. Split it up.", most=number(MOST_ROWS))
            )
        if len(faults) == MOST_BAD_ROWS:
            faults.append(tr("Stopped after {most} bad rows.", most=MOST_BAD_ROWS))
            break
        if row.is_total:
            # In German, a noun keeps its capital in the middle of a sentence.
            totals.append(row.place.lower() if spoken() is ENGLISH else row.place)
            continue
        read.append(row)
        try:
            if row.fields or not row.problems:
                take(row)
        except ValidationError as error:
            row.problems += problems_in(error)
        if row.problems:
            faults.append("\n".join(f"{row.place}, {problem}" for problem in row.problems))
    if read and all(len(row.problems) >= 3 for row in read):
        faults.insert(0, tr("No entry comes close to fitting.") + " " + tr(_ANOTHER_GAME))
    if faults:
        raise Refusal("\n".join(faults))
    remarks = [remark for row in read for remark in row.remarks][:8]
    if unread := dict.fromkeys(quoted(title) for row in read for title in row.others):
        remarks.append(
            tr("Left out, as columns that the game does not use: {columns}.", columns=_some(unread))
        )
    if totals:
        remarks.append(tr("Left out, as totals: {places}.", places=_some(totals)))
    return remarks


def write_csv(rows: Iterable[Mapping[str, object]], columns: Sequence[str]) -> bytes:
    """With a byte-order mark, without which Excel misreads anything but ASCII."""
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    for row in rows:
        cells = (row[column] for column in columns)
        writer.writerow(f"'{c}" if isinstance(c, str) and _FORMULA.match(c) else c for c in cells)
    return out.getvalue().encode("utf-8-sig")


def _json_rows(text: str, columns: Vocabulary) -> Iterator[Row]:
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Refusal(
            tr("Line {line}: this is not valid JSON ({error}).", line=error.lineno, error=error.msg)
        ) from None
    except (RecursionError, ValueError):
        raise Refusal(tr("That JSON is nested too deeply or holds an enormous number.")) from None
    for position, entry in enumerate(document if isinstance(document, list) else [document], 1):
        yield row_of(tr("Entry {number}", number=position), entry, columns)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise Refusal(
                tr("{field} is given twice in one JSON object. Keep one.", field=quoted(key))
            )
        fields[key] = value
    return fields


def _csv_rows(
    text: str, columns: Vocabulary, required: Sequence[str], fewest_known: int
) -> Iterator[Row]:
    header, lines = _find_header(text, columns, required, fewest_known)
    for line, cells in lines:
        is_remark = any(cells) and cells[0].startswith(("#", "```")) and not any(cells[1:])
        if not any(cells) or cells[: len(header)] == header or is_remark:
            continue
        cells = [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in cells]
        titled = list(zip(header + [""] * len(cells), cells + [""] * len(header), strict=True))
        row = _row(tr("Line {line}", line=line), [pair for pair in titled if pair[0]], columns)
        first = next(index for index, title in enumerate(header) if title)
        if any(cell and not title for title, cell in titled[first:]):
            # Translators: It follows a place, such as "Line 4", and a comma.
            row.problems = [tr("has more cells than the header. Put quotes around lists.")]
        yield row


def _find_header(
    text: str, columns: Vocabulary, required: Sequence[str], fewest_known: int
) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    """The separator is whichever one splits some line into column names."""
    for delimiter in _DELIMITERS:
        lines = _lines(text, delimiter)
        for line, cells in lines:
            known = {columns.find(cell) for cell in cells} - {None}
            if len(known) < fewest_known:
                continue
            if any(cells[MOST_COLUMNS:]):
                raise Refusal(
                    tr(
                        "Line {line}: the header has more than {most} columns.",
                        line=line,
                        most=MOST_COLUMNS,
                    )
                )
            if missing := [column for column in required if column not in known]:
                lacks = tr(
                    "Line {line}: the header lacks {columns}.",
                    line=line,
                    columns=", ".join(missing),
                )
                raise NothingFound(f"{lacks} {tr(_ANOTHER_GAME)}" if len(missing) > 1 else lacks)
            while not cells[-1]:
                cells.pop()
            return cells, lines
    lacks = tr(
        "Found no header row. It should name these columns: {columns}.", columns=", ".join(required)
    )
    raise NothingFound(f"{lacks} {tr(_ANOTHER_GAME)}")


def _lines(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    line = 1
    for cells in reader:
        yield line, [cell.strip() for cell in cells]
        line = reader.line_num + 1


def _row(place: str, cells: Iterable[tuple[str, object]], columns: Vocabulary) -> Row:
    row = Row(place)
    for title, value in cells:
        if (column := columns.find(title)) is None:
            if value not in ("", None):
                row.others[title] = value
        elif column in row.fields:
            row.problems.append(tr("{column}: is given twice.", column=column))
        else:
            row.fields[column] = value
    # Players keep notes in columns of their own, but a misspelt field would lose its value.
    for title in row.others:
        close = None if _NUMBERING.search(title) else columns.resembling(title)
        if close and close not in row.fields:
            row.problems.append(
                tr(
                    "{typed} is not a field. Did you mean {field}?",
                    typed=quoted(title),
                    field=close,
                )
            )
    return row


def _some(items: Collection[str]) -> str:
    shown = ", ".join(islice(items, 8))
    if len(items) <= 8:
        return shown
    return tr_count(
        "{items} and {count} more", "{items} and {count} more", len(items) - 8, items=shown
    )
