FROM python:3.11-slim-bookworm

# Pillow needs FriBiDi to draw names in Arabic, Hebrew and the scripts of India.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/*

# Mount a volume at /data. There is no VOLUME line: Railway refuses one, and the unnamed volume
# that it makes would hide from the bot that its games will not outlive the container.
RUN useradd --uid 10001 --user-group --no-create-home monstertable \
    && install --directory --owner monstertable --group monstertable --mode 700 /data

WORKDIR /app
COPY pyproject.toml requirements.txt ./
RUN pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN chmod -R a+rX . && python -m compileall -q .

ENV MONSTERTABLE_DATA_DIR=/data RUNNING_IN_DOCKER=1
USER 10001:10001
WORKDIR /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=5m CMD ["monstertable", "health"]
# Not through a shell, which would keep SIGTERM from the bot.
CMD ["monstertable", "run"]
