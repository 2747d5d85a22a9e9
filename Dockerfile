FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/gamenight \
    && /opt/gamenight/bin/pip install --no-cache-dir --constraint constraints.txt '.[fast]'

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data gamenight \
    && install --directory --owner gamenight --group gamenight --mode 700 /data
COPY --from=build /opt/gamenight /opt/gamenight
ENV PATH=/opt/gamenight/bin:$PATH \
    GAMENIGHT_STORAGE_PATH=/data/gamenight.sqlite3 \
    GAMENIGHT_WEB_HOST=0.0.0.0 \
    GAMENIGHT_WEB_PORT=8080
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=60s --timeout=10s --start-period=60s CMD ["python", "-c", \
    "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['GAMENIGHT_WEB_PORT'])); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["gamenight"]
