# HAMA with its Postgres, behind Caddy, which gets a certificate for HAMA_DOMAIN by itself.
# Put HAMA_DOMAIN and POSTGRES_PASSWORD (letters and digits) in .env, beside any other setting.
name: hama

x-hama: &hama
  build: .
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    DATABASE_URL: postgresql://hama:${POSTGRES_PASSWORD:?set it in .env}@postgres/hama
    HAMA_PUBLIC_URL: https://${HAMA_DOMAIN:?set it in .env}
    # Only the proxy publishes a port, so nothing else can reach the web server.
    HAMA_TRUSTED_PROXIES: "*"
  volumes:
    - home:/var/lib/hama
  depends_on:
    postgres:
      condition: service_healthy

services:
  web:
    <<: *hama
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      start_period: 60s

  worker:
    <<: *hama
    command: [worker, --queues, long_runs, background]

  orders:
    <<: *hama
    command: [worker, --queues, orders, runs]

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, -c, max_connections=200, -c, jit=off]
    environment:
      POSTGRES_USER: hama
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, hama]
      interval: 2s
      retries: 30

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${HAMA_DOMAIN:?set it in .env}", --to, "web:8000"]
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    depends_on: [web]

volumes:
  certificates:
  home:
  postgres:
