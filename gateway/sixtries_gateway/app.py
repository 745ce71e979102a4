"""The FastAPI application."""

from importlib.metadata import version

from fastapi import FastAPI

from sixtries_gateway.api import (
    daily_word_routes,
    geo_routes,
    health_routes,
    results_routes,
    room_routes,
)
from sixtries_gateway.api.turnstile import Turnstile
from sixtries_gateway.gateway import Gateway
from sixtries_gateway.guard import Guard
from sixtries_gateway.pages import install_pages
from sixtries_gateway.refusals import DOCUMENTED, install_refusals


def build_app(gateway: Gateway) -> FastAPI:
    settings = gateway.settings
    app = FastAPI(
        title="Six Tries",
        version=version("sixtries"),
        responses=DOCUMENTED,
        servers=[{"url": settings.root_path}] if settings.root_path else None,
        docs_url=None,  # both viewers load their scripts from other sites
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.gateway = gateway
    app.add_middleware(
        Guard, gateway.limits.requests, settings.max_body_bytes, settings.frame_ancestors
    )
    install_refusals(app)
    app.add_middleware(Turnstile)
    for routes in (
        health_routes,
        room_routes,
        results_routes,
        geo_routes,
        daily_word_routes,
    ):
        app.include_router(routes.router)
    install_pages(app, settings)
    return app
