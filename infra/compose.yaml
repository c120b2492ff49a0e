# A fleet on one machine. README.md in this folder says how to start it.
name: readback

x-readback: &readback
  build: { context: .., dockerfile: infra/Dockerfile }
  init: true
  volumes: ["${READBACK_PROJECT:?give the absolute path of the folder that holds your config}:/app/project:ro"]
  env_file: [{ path: "${READBACK_PROJECT}/.env", required: false }]
  environment:
    DATABASE_URL: postgres://readback@postgres/readback
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    REDIS_URL: redis://redis

# No role has a container name or a fixed port on the host, so each can be scaled.
x-role: &role
  <<: *readback
  restart: unless-stopped
  # Above shutdownGraceMs and the 5 seconds that closing may add.
  stop_grace_period: 35s
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:8080/readyz').then((r) => process.exit(r.ok ? 0 : 1))"]
    interval: 10s
    start_period: 30s

services:
  postgres:
    image: postgres:18
    # With Redis, a process takes up to 10.
    command: [postgres, -c, max_connections=300]
    restart: unless-stopped
    environment:
      POSTGRES_USER: readback
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes: ["ledger:/var/lib/postgresql"]
    healthcheck:
      # Over TCP, which the server that sets up a new volume does not listen on.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, readback]
      interval: 2s
      start_period: 60s

  redis:
    image: redis:8
    # Jobs are hints that the ledger can replace, so Redis needs no disk.
    command: [redis-server, --save, "", --maxmemory-policy, noeviction]
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s

  migrate:
    <<: *readback
    command: [migrate]
    depends_on:
      postgres: { condition: service_healthy }

  api:
    <<: *role
    command: [start, --roles=api, --host=0.0.0.0, --port=8080]
    ports: ["127.0.0.1::8080"]

  turn:
    <<: *role
    command: [start, --roles=turn, --host=0.0.0.0, --port=8080]

  tool:
    <<: *role
    command: [start, --roles=tool, --host=0.0.0.0, --port=8080]

  reconciler:
    <<: *role
    command: [start, --roles=reconciler, --host=0.0.0.0, --port=8080]

volumes:
  ledger:
