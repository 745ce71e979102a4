"""The modes, one in each file. They lie below the protocol, which takes its names from here."""

from sixtries_modes.blitz import Blitz
from sixtries_modes.knockout import Knockout
from sixtries_modes.marathon import Marathon
from sixtries_modes.mode import GameMode
from sixtries_modes.race import Race
from sixtries_modes.survival import Survival

# In the order in which the pages offer them.
MODES: dict[str, GameMode] = {
    mode.name: mode for mode in (Marathon(), Race(), Survival(), Blitz(), Knockout())
}
# An instance of the first release cannot read a room in any other mode.
FIRST_RELEASE_MODES = frozenset(mode.name for mode in (Marathon, Race, Survival, Blitz))
