# Postgres and Redis for trying fleet mode on one machine:
#   DATABASE_URL=postgres://readback:$POSTGRES_PASSWORD@127.0.0.1:5432/readback
#   REDIS_URL=redis://127.0.0.1:6379
name: readback

services:
  postgres:
    image: postgres:18
    environment:
      POSTGRES_USER: readback
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    ports: ["127.0.0.1:5432:5432"]
    volumes: ["ledger:/var/lib/postgresql"]
    healthcheck:
      test: ["CMD", "pg_isready", "-U", "readback"]
      interval: 2s

  redis:
    image: redis:8
    # Jobs are hints that the ledger can replace, so Redis needs no disk.
    command: ["redis-server", "--save", "", "--maxmemory-policy", "noeviction"]
    ports: ["127.0.0.1:6379:6379"]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 2s

volumes:
  ledger:
