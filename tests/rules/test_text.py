import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starduel_rules.core.refusal import Refusal
from starduel_rules.core.text import text_of

WESTERN = "abc éèüößñçøåÆ×–’“”€"


@given(
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]),
    st.lists(st.text(WESTERN + "宇宙ЖукΩ🚀שלום한", min_size=1), min_size=1, max_size=4),
)
def test_a_file_reads_as_it_was_typed(encoding, names):
    typed = "name,tech\r\n" + "".join(f"{name},5X\r\n" for name in names)
    data = typed.encode(encoding, errors="ignore")
    assert text_of(data) == data.decode(encoding)


@pytest.mark.parametrize("title", ["BMW fleet", "MZ-1", "ID3", "GIF89a", "PK", "RIFF", "%PDF-"])
def test_a_title_that_begins_as_some_binary_files_do_is_still_text(title):
    typed = f"{title}\nname,tech\nÉclair,5X\n"
    assert text_of(typed.encode()) == typed


def test_a_workbook_is_refused():
    workbook = io.BytesIO()
    with zipfile.ZipFile(workbook, "w") as archive:
        archive.writestr(zipfile.ZipInfo("xl/workbook.xml"), "<workbook/>")
    with pytest.raises(Refusal, match="not a text file"):
        text_of(workbook.getvalue())
