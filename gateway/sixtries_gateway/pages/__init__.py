"""Serving the built pages."""

from sixtries_gateway.pages.routes import NOT_BUILT, STATIC, install_pages

__all__ = ["NOT_BUILT", "STATIC", "install_pages"]
