import pytest

from tests.wire.stand_in import TOKEN, stand_in


@pytest.fixture
async def wire(tmp_path):
    async with stand_in(tmp_path) as wire:
        yield wire
    assert TOKEN not in wire.output
    assert "Traceback" not in wire.output
