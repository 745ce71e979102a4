"""The certificates with which the bus and the store are reached."""

import ssl

from sixtries_runtime.settings import Settings, SettingsError


def client_context(settings: Settings) -> ssl.SSLContext:
    context = ssl.create_default_context()
    try:
        if settings.tls_ca_file:
            context.load_verify_locations(settings.tls_ca_file)
    except ssl.SSLError:
        raise SettingsError("SIXTRIES_TLS_CA_FILE must hold PEM certificates.") from None
    try:
        if settings.tls_cert_file:
            context.load_cert_chain(settings.tls_cert_file, settings.tls_key_file, password="")
    except ssl.SSLError:
        raise SettingsError(
            "SIXTRIES_TLS_CERT_FILE and SIXTRIES_TLS_KEY_FILE must hold a PEM certificate "
            "and its key, with no passphrase."
        ) from None
    return context
