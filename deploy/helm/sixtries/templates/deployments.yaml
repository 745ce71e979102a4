{{- range $name, $service := .Values.services }}
{{- $this := list $ $name }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "sixtries.metadata" $this | nindent 2 }}
spec:
  {{- if le (int $service.maxReplicas) (int $service.replicas) }}
  replicas: {{ $service.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      {{- include "sixtries.selector" $this | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "sixtries.selector" $this | nindent 8 }}
    spec:
      automountServiceAccountToken: false
      # Kubernetes would otherwise add variables of its own that begin with SIXTRIES_.
      enableServiceLinks: false
      terminationGracePeriodSeconds: {{ add 30 (int $.Values.settings.drain_seconds) }}
      imagePullSecrets: {{ toJson $.Values.image.pullSecrets }}
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "sixtries.selector" $this | nindent 14 }}
      containers:
        - name: {{ $name }}
          image: {{ required "Set image.repository to where you pushed the image." $.Values.image.repository }}:{{ $.Values.image.tag | default $.Chart.AppVersion }}
          args: [run, {{ $name }}]
          envFrom:
            - secretRef: { name: {{ $.Values.connectionSecret | quote }} }
          {{- with $.Values.settings }}
          env:
            {{- range $setting, $value := . }}
            {{- /* YAML reads a bare on or off as true or false. */}}
            {{- if and (has $setting (list "name_filter" "rate_limits")) (kindIs "bool" $value) }}
            {{- $value = ternary "on" "off" $value }}
            {{- end }}
            - name: SIXTRIES_{{ upper $setting }}
              value: {{ include "sixtries.text" $value | quote }}
            {{- end }}
          {{- end }}
          ports:
            - { name: metrics, containerPort: 9100 }
            {{- if eq $name "gateway" }}
            - { name: http, containerPort: 8000 }
          # Lets the ingress stop sending clients here before the gateway sends its own away.
          lifecycle:
            preStop:
              exec: { command: [sleep, "5"] }
            {{- end }}
          startupProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: metrics }
            timeoutSeconds: 5
          # Not the public /readyz, by which one missing service would take every gateway away.
          readinessProbe:
            httpGet: { path: /readyz, port: metrics }
            periodSeconds: 3
            timeoutSeconds: 3
          resources:
            {{- toYaml $service.resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          {{- with $.Values.filesSecret }}
          volumeMounts:
            - { name: files, mountPath: /etc/sixtries, readOnly: true }
      volumes:
        - name: files
          secret: { secretName: {{ quote . }} }
          {{- end }}
{{- end }}
