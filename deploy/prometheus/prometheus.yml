# For `sixtries serve --metrics-port 9100`, which takes one port for each service process.
rule_files:
  - alerts.yml

scrape_configs:
  - job_name: sixtries
    scrape_interval: 15s
    static_configs:
      - targets: ["127.0.0.1:9100", "127.0.0.1:9101", "127.0.0.1:9102", "127.0.0.1:9103", "127.0.0.1:9104"]
