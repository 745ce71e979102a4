groups:
  - name: sixtries
    rules:
      - alert: SixTriesServiceMissing
        expr: >-
          absent(sixtries_instance_info{service="gateway"})
          or absent(sixtries_instance_info{service="room"})
          or absent(sixtries_instance_info{service="scoring"})
          or absent(sixtries_instance_info{service="dictionary"})
          or absent(sixtries_instance_info{service="geo"})
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "No {{ $labels.service }} instance is running."

      - alert: SixTriesBusLost
        expr: sixtries_bus_connected == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot reach NATS."

      - alert: SixTriesStoreFailing
        expr: sum(rate(sixtries_redis_failures_total[2m])) > 0
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: Redis is down, full, or short of replicas.

      - alert: SixTriesDailyWordStoreLost
        expr: sixtries_daily_store_up == 0
        for: 3m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} cannot reach Redis, so it cannot open a new daily word."

      - alert: SixTriesTurningPlayersAway
        expr: sixtries_overloaded == 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} refuses new rooms and joins."

      - alert: SixTriesStoreFilling
        expr: max(sixtries_store_bytes / sixtries_store_max_bytes) > 0.8
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The store is past 80% of SIXTRIES_MAX_STORE_MB.

      - alert: SixTriesStoreFull
        expr: max(sixtries_store_bytes / sixtries_store_max_bytes) > 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: The store is past SIXTRIES_MAX_STORE_MB, so new rooms are refused.

      - alert: SixTriesSlowReplies
        expr: histogram_quantile(0.99, sum by (le) (rate(sixtries_reply_seconds_bucket[2m]))) > 0.25
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: More than one command in a hundred takes over 250 ms.

      - alert: SixTriesProcessSaturated
        expr: >-
          rate(process_cpu_seconds_total[2m]) * on (instance) group_left (service)
          sixtries_instance_info > 0.8
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} uses most of its core: add a {{ $labels.service }} instance."

      - alert: SixTriesLosingMessages
        expr: rate(sixtries_bus_dropped_total[2m]) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} cannot keep up with the bus."

      - alert: SixTriesRestarting
        expr: changes(process_start_time_seconds{job="sixtries"}[15m]) > 3
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} keeps restarting."
