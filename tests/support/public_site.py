"""A second gateway on a running system, set up as the operator of a public site would."""

from contextlib import contextmanager

NAME = '<b>Aula</b> & "$site"'
PASSPHRASE = "cigüeña azul"
LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30">
<path d="M5 25L20 5l15 20zM40 5h20v20H40z"/><circle cx="75" cy="15" r="10" fill="teal"/></svg>"""


@contextmanager
def public_gateway(stack, folder, **settings):
    (folder / "logo.svg").write_text(LOGO)
    settings = {
        "site_name": NAME,
        "logo_file": str(folder / "logo.svg"),
        "footer_links": "<i>Legal</i>=/legal?a=1&b=2, Contact=mailto:us@example.org",
        "host_passphrase": PASSPHRASE,
        "log_level": "debug",
    } | settings
    env = {f"SIXTRIES_{name.upper()}": value for name, value in settings.items()}
    gateway = stack.add("gateway", env)
    try:
        gateway.wait_ready()
        yield gateway
    finally:
        gateway.kill()
