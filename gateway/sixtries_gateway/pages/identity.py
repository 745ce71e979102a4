"""The operator's name, logo and links, as the page, the manifest and link previews carry them."""

import hashlib
import html
import json
from pathlib import Path

from fastapi import Response

from sixtries_gateway.pages.files import AN_HOUR, FOREVER
from sixtries_runtime.logo import read_logo
from sixtries_runtime.settings import Settings

MANIFEST = "manifest.webmanifest"
# An SVG file can hold scripts, which would run if it were opened by itself.
LOGO_POLICY = "sandbox"


class Identity:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._logo = read_logo(settings.logo_file) if settings.logo_file else None
        self._logo_path = ""
        if self._logo:
            suffix = self._logo.media_type.removeprefix("image/").removesuffix("+xml")
            self._logo_path = f"logo-{hashlib.sha256(self._logo.data).hexdigest()[:12]}.{suffix}"

    def page_values(self) -> dict[str, str]:
        name, logo = self._settings.site_name, self._logo_path
        # The wide picture has our own name in it.
        ours = not logo and name == Settings.model_fields["site_name"].default
        return {
            "site_name": name,
            "icon": logo or "icon.svg",
            "icon_type": self._logo.media_type if self._logo else "image/svg+xml",
            "touch_icon": logo or "icon-192.png",
            "preview": "preview.png" if ours else logo or "icon-512.png",
            "card": "summary_large_image" if ours else "summary",
        }

    def optional_tags(self) -> str:
        """Only for what is set, so that other sites' pages carry none of these bytes."""
        links = [link.split("=", 1) for link in self._settings.footer_links]
        values = {
            "logo": self._logo_path,
            "footer-links": json.dumps(links) if links else "",
            "hosting": "passphrase" if self._settings.host_passphrase else "",
        }
        return "".join(
            f'<meta name="sixtries-{name}" content="{html.escape(value)}">'
            for name, value in values.items()
            if value
        )

    def file(self, folder: Path, path: str) -> Response | None:
        if self._logo and path == self._logo_path:
            headers = {"Cache-Control": FOREVER, "Content-Security-Policy": LOGO_POLICY}
            return Response(self._logo.data, headers=headers, media_type=self._logo.media_type)
        if path == MANIFEST and (folder / path).is_file():
            manifest = json.loads((folder / path).read_bytes())
            manifest["name"] = manifest["short_name"] = self._settings.site_name
            if self._logo:
                icon = {"src": self._logo_path, "sizes": "any", "type": self._logo.media_type}
                manifest["icons"] = [icon]
            headers = {"Cache-Control": AN_HOUR}
            return Response(json.dumps(manifest), 200, headers, "application/manifest+json")
        return None
