image:
  # Build deploy/Dockerfile and push it to a registry of your own.
  repository: ""
  # Empty: the chart's appVersion.
  tag: ""
  pullSecrets: []

# A Secret with SIXTRIES_NATS_URL, SIXTRIES_REDIS_URL and any other secret settings, such as
# SIXTRIES_HOST_PASSPHRASE. Every service gets it: room, geo and dictionary use Redis.
connectionSecret: sixtries-connections
# A Secret that is mounted at /etc/sixtries, for the settings that name a file.
filesSecret: ""

# Any setting of docs/settings.md, in lower case and without the prefix. For example:
#   public_url: https://games.example.org
#   trusted_proxies: [10.0.0.0/8]
#   tls_ca_file: /etc/sixtries/ca.crt
#   site_name: Our games
#   logo_file: /etc/sixtries/logo.png
#   footer_links: ["Legal notice=https://example.org/legal"]
#   name_filter: "on"
#   frame_ancestors: [https://school.example.org]
#   max_store_mb: 1024
settings: {}

# A process uses one core at most, so there are no CPU limits: more load needs more replicas.
# With maxReplicas above replicas, an autoscaler aims at targetCpu per cent of the CPU request.
services:
  gateway:
    replicas: 2
    maxReplicas: 8
    resources: { requests: { cpu: 500m, memory: 256Mi }, limits: { memory: 1536Mi } }
  room:
    replicas: 2
    maxReplicas: 8
    resources: { requests: { cpu: 500m, memory: 128Mi }, limits: { memory: 512Mi } }
  scoring:
    replicas: 2
    maxReplicas: 4
    resources: { requests: { cpu: 250m, memory: 128Mi }, limits: { memory: 512Mi } }
  geo:
    replicas: 2
    maxReplicas: 4
    resources: { requests: { cpu: 250m, memory: 192Mi }, limits: { memory: 512Mi } }
  dictionary:
    replicas: 2
    maxReplicas: 2
    resources: { requests: { cpu: 100m, memory: 128Mi }, limits: { memory: 512Mi } }
targetCpu: 100

ingress:
  enabled: false
  className: ""
  host: ""
  tlsSecret: ""
  annotations: {}

# Needs the Prometheus Operator.
podMonitor:
  enabled: false
  labels: {}
