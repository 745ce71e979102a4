"""What every service needs: settings, the bus, the store, logs, metrics and shutdown."""
