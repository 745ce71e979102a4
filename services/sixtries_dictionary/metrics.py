from prometheus_client import Gauge

DAILY_STORE_UP = Gauge("sixtries_daily_store_up", "1 while the daily word's store answers")
