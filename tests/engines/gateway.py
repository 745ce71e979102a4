"""The real gateway with its pages taken from another folder: `gateway.py FOLDER ARGUMENTS`."""

import runpy
import sys
from functools import partial
from pathlib import Path

from sixtries_gateway import pages

pages.install_pages = partial(pages.install_pages, folder=Path(sys.argv.pop(1)))
runpy.run_module("sixtries_cli", run_name="__main__")
