apiVersion: v1
kind: Service
metadata:
  {{- include "sixtries.metadata" (list $ "gateway") | nindent 2 }}
spec:
  selector:
    {{- include "sixtries.selector" (list $ "gateway") | nindent 4 }}
  ports:
    - { name: http, port: 80, targetPort: http }
