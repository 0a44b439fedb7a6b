FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/starduel \
    && /opt/starduel/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim-bookworm
COPY --from=build /opt/starduel /opt/starduel
# A new named volume takes its owner from the folder that it is mounted on.
RUN useradd --system --uid 10001 starduel && install -d -o starduel /data
ENV PATH=/opt/starduel/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    STARDUEL_DATABASE=/data/starduel.db
USER starduel
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=120s CMD ["starduel", "health"]
ENTRYPOINT ["starduel"]
CMD ["run"]
