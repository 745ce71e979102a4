"""The `sixtries` command and its supervisor."""
