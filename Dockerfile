FROM oven/bun:1.4.4-slim AS bun

FROM python:3.13-slim-trixie AS build
COPY --from=bun /usr/local/bin/bun /usr/local/bin/bun
WORKDIR /src
COPY . .
# The install builds the frontend. requirements.txt and locks/ fix each version.
RUN python -m venv /opt/matchflip && /opt/matchflip/bin/pip install --no-cache-dir .

FROM python:3.13-slim-trixie
RUN useradd --uid 10001 --no-create-home --home-dir /data matchflip \
    && install --directory --owner=matchflip --group=matchflip --mode=700 /data
COPY --from=build /opt/matchflip /opt/matchflip
ENV PATH=/opt/matchflip/bin:$PATH MATCHFLIP_HOST=0.0.0.0 MATCHFLIP_DATA_DIR=/data PORT=3000
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 3000
# Not /health: games go on without the database, and a restart would not bring it back.
HEALTHCHECK --start-period=30s --timeout=10s CMD ["python", "-c", "import os, urllib.request as web; \
web.build_opener(web.ProxyHandler({})).open('http://127.0.0.1:%s/ping' % os.environ['PORT'])"]
CMD ["matchflip"]
