"""Names the scripts that a page will ask for, so that a slow link fetches them side by side."""

import json
import re
from pathlib import Path


def preload_links(folder: Path, part: str, accept_language: str) -> str:
    """The language is a guess: a player who chose another gets that one a moment later."""
    scripts: dict[str, list[str]] = json.loads((folder / "preload.json").read_bytes())[part]
    asked = re.findall(r"(?:^|,)\s*([a-z]+)", accept_language.lower())
    language = next((name for name in asked if name in scripts), "en")
    return "\n".join(f'<link rel="modulepreload" href="{name}">' for name in scripts[language])
