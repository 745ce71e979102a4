# For `promtool test rules`: each alert is silent while all is well and fires when it is not.
rule_files:
  - ../../deploy/prometheus/alerts.yml
evaluation_interval: 30s

tests:
  - name: All is well for ten minutes, and then nothing is
    interval: 1m
    input_series:
      - { series: 'sixtries_instance_info{instance="g", service="gateway"}', values: 1x30 }
      - { series: 'sixtries_instance_info{instance="r", service="room"}', values: 1x30 }
      - { series: 'sixtries_instance_info{instance="s", service="scoring"}', values: 1x10 stale }
      - { series: 'sixtries_instance_info{instance="d", service="dictionary"}', values: 1x30 }
      - { series: 'sixtries_instance_info{instance="e", service="geo"}', values: 1x30 }
      - { series: 'sixtries_bus_connected{instance="e"}', values: 1x10 0x20 }
      - { series: 'sixtries_redis_failures_total{instance="r"}', values: 0x10 0+5x20 }
      - { series: 'sixtries_daily_store_up{instance="d"}', values: 1x10 0x20 }
      - { series: 'sixtries_store_bytes{instance="r"}', values: 700x10 900x9 1100x10 }
      - { series: 'sixtries_store_max_bytes{instance="r"}', values: 1000x30 }
      - { series: 'sixtries_overloaded{instance="g"}', values: 0x10 1x20 }
      - { series: 'sixtries_reply_seconds_bucket{le="0.1"}', values: 0+100x10 1000x20 }
      - { series: 'sixtries_reply_seconds_bucket{le="1.0"}', values: 0+100x30 }
      - { series: 'sixtries_reply_seconds_bucket{le="+Inf"}', values: 0+100x30 }
      - { series: 'process_cpu_seconds_total{instance="r"}', values: 0+20x10 200+58x20 }
      - { series: 'sixtries_bus_dropped_total{instance="g"}', values: 0x10 0+9x20 }
      - { series: 'process_start_time_seconds{instance="d", job="sixtries"}', values: 1x10 2+1x20 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 10m, exp_samples: [] }
    alert_rule_test:
      - alertname: SixTriesServiceMissing
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: critical, service: scoring }
            exp_annotations: { summary: No scoring instance is running. }
      - alertname: SixTriesBusLost
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: critical, instance: e }
            exp_annotations: { summary: e cannot reach NATS. }
      - alertname: SixTriesDailyWordStoreLost
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: warning, instance: d }
            exp_annotations: { summary: "d cannot reach Redis, so it cannot open a new daily word." }
      - alertname: SixTriesStoreFailing
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: "Redis is down, full, or short of replicas." }
      - alertname: SixTriesTurningPlayersAway
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: critical, instance: g }
            exp_annotations: { summary: g refuses new rooms and joins. }
      - alertname: SixTriesStoreFilling
        eval_time: 18m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: The store is past 80% of SIXTRIES_MAX_STORE_MB. }
      - alertname: SixTriesStoreFull
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The store is past SIXTRIES_MAX_STORE_MB, so new rooms are refused.
      - alertname: SixTriesSlowReplies
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: More than one command in a hundred takes over 250 ms. }
      - alertname: SixTriesProcessSaturated
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: warning, instance: r, service: room }
            exp_annotations: { summary: "r uses most of its core: add a room instance." }
      - alertname: SixTriesLosingMessages
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: warning, instance: g }
            exp_annotations: { summary: g cannot keep up with the bus. }
      - alertname: SixTriesRestarting
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: warning, instance: d, job: sixtries }
            exp_annotations: { summary: d keeps restarting. }
