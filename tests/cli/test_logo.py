"""A logo is known by its bytes, whatever it is called and whatever saved it."""

import io

import pytest
from PIL import Image

from sixtries_runtime.logo import MAX_BYTES, read_logo
from tests.support.public_site import LOGO


def picture(kind):
    Image.effect_noise((64, 64), 50).convert("RGB").save(saved := io.BytesIO(), kind)
    return saved.getvalue()


PICTURES = {
    "png": (picture("png"), "image/png"),
    "jpeg": (picture("jpeg"), "image/jpeg"),
    "webp": (picture("webp"), "image/webp"),
    "svg": (LOGO.encode(), "image/svg+xml"),
    "svg from Notepad": (LOGO.replace("\n", "\r\n").encode("utf-8-sig"), "image/svg+xml"),
    "svg in UTF-16": (LOGO.encode("utf-16"), "image/svg+xml"),
}


@pytest.mark.parametrize("kind", PICTURES)
def test_a_whole_picture_is_taken_and_half_of_one_is_not(tmp_path, kind):
    data, _ = PICTURES[kind]
    (file := tmp_path / "logo.png").write_bytes(data)
    assert read_logo(file) == PICTURES[kind]
    file.write_bytes(data[: len(data) // 2])
    with pytest.raises(ValueError, match="not a picture"):
        read_logo(file)


@pytest.mark.parametrize(
    "data", [b"", b"<html/>", b"<svg/>", LOGO.encode().ljust(MAX_BYTES + 1)], ids=len
)
def test_what_a_browser_would_not_show_is_refused(tmp_path, data):
    (file := tmp_path / "logo.svg").write_bytes(data)
    with pytest.raises(ValueError):
        read_logo(file)
