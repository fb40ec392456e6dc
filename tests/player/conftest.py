from tests.games.conftest import ferry, start  # noqa: F401
from tests.transfer.foundry.conftest import game_file, salvage, samples  # noqa: F401
