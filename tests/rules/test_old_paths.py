import subprocess
import sys

from sixtries_old_paths import MOVED


def test_an_old_path_gives_the_moved_module_with_nothing_else_imported():
    by_package = {}
    for old, new in MOVED.items():
        by_package.setdefault(old.partition(".")[0], []).append(
            f"import {old} as old, {new} as new; assert old is new"
        )
    for lines in by_package.values():
        subprocess.run([sys.executable, "-c", "\n".join(lines)], check=True)
