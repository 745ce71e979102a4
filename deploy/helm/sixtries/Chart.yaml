apiVersion: v2
name: sixtries
description: The five Six Tries services, on a NATS and a Redis that you provide
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.25.0-0"
