FROM python:3.13-slim

ENV PYTHONUNBUFFERED=1 \
    PIP_NO_CACHE_DIR=1 \
    HUZZAH_DATABASE=/data/huzzah.db \
    HUZZAH_MONITOR_PORT=8080 \
    XDG_DATA_HOME=/data

WORKDIR /source
COPY requirements.txt .
RUN pip install -r requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY bot bot
COPY cogs cogs
COPY data data
COPY rules rules
COPY translations translations
COPY playtests/measured/balance playtests/measured/balance
RUN pip install --no-deps . && useradd --uid 10001 huzzah && install -d -o huzzah /data

USER huzzah
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(f'http://127.0.0.1:{os.environ[\"HUZZAH_MONITOR_PORT\"]}/healthz', timeout=10)"]
CMD ["huzzah", "run"]
