FROM python:3.13-slim-trixie AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY pyproject.toml requirements.txt ./
RUN uv venv /opt/hama \
    && uv pip install --python /opt/hama --compile-bytecode -c requirements.txt -r pyproject.toml
COPY . .
RUN uv pip install --python /opt/hama --compile-bytecode --no-deps .

FROM python:3.13-slim-trixie
# pg_dump and psql, for `hama backup` and `hama restore`. Their version must not be below the server's.
RUN apt-get update \
    && apt-get install -y --no-install-recommends postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --create-home --home-dir /var/lib/hama hama
COPY --from=build /opt/hama /opt/hama
ENV PATH=/opt/hama/bin:$PATH HAMA_HOME=/var/lib/hama HAMA_LOG_FORMAT=json
USER hama
WORKDIR /var/lib/hama
EXPOSE 8000
ENTRYPOINT ["hama"]
CMD ["web", "--host", "0.0.0.0"]
