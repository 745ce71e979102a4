{{/* The labels that select one service's pods. Takes (list $ NAME). */}}
{{- define "sixtries.selector" -}}
app.kubernetes.io/name: sixtries
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{/* The name and labels of one service's objects. Takes (list $ NAME). */}}
{{- define "sixtries.metadata" -}}
name: {{ (first .).Release.Name | trunc 52 | trimSuffix "-" }}-{{ last . }}
labels:
  {{- include "sixtries.selector" . | nindent 2 }}
{{- end }}

{{/* A setting as text. Numbers go through JSON, or a million would come out as 1e+06. */}}
{{- define "sixtries.text" -}}
{{- if kindIs "slice" . }}{{ join "," . }}{{ else if kindIs "string" . }}{{ . }}{{ else }}{{ toJson . }}{{ end }}
{{- end }}
