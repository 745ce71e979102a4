# One image for all five services. From the top of the checkout:
#   docker build -f deploy/Dockerfile -t sixtries:0.1.0 .
FROM python:3.11-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends nodejs npm
WORKDIR /source
COPY requirements/run.txt requirements/
RUN python -m venv --without-pip /opt/sixtries
RUN python -m pip --python /opt/sixtries/bin/python install --no-cache-dir -r requirements/run.txt
COPY . .
RUN python -m pip --python /opt/sixtries/bin/python install --no-cache-dir --no-deps .

FROM python:3.11-slim
COPY --from=build /opt/sixtries /opt/sixtries
ENV PATH=/opt/sixtries/bin:$PATH
ENV SIXTRIES_HOST=0.0.0.0 SIXTRIES_METRICS_HOST=0.0.0.0 SIXTRIES_METRICS_PORT=9100
USER 10001:10001
EXPOSE 8000 9100
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["python", "-c", "import http.client, os; probe = http.client.HTTPConnection('127.0.0.1', int(os.environ['SIXTRIES_METRICS_PORT'])); probe.request('GET', '/readyz'); raise SystemExit(probe.getresponse().status != 200)"]
ENTRYPOINT ["sixtries"]
CMD ["run", "gateway"]
