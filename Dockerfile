FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY cogs cogs
RUN python -m venv /opt/parlour && /opt/parlour/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --system --uid 10001 parlour && install --directory --owner parlour /data
COPY --from=build /opt/parlour /opt/parlour
ENV PATH=/opt/parlour/bin:$PATH PARLOUR_DATABASE=/data/parlour.db PARLOUR_METRICS_PORT=9464
USER parlour
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=2m --timeout=10s CMD ["python", "-m", "bot.cli.healthcheck"]
STOPSIGNAL SIGTERM
ENTRYPOINT ["parlour"]
CMD ["run"]
