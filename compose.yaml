name: dominoes

services:
  bot:
    build: .
    restart: unless-stopped
    env_file: .env
    # These override .env, whose values are meant for a bot outside a container.
    environment:
      REDIS_URL: redis://redis:6379
      DATA_DIR: /data
      PORT: "8080"
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - bot:/data
    depends_on:
      redis:
        condition: service_healthy
    logging:
      driver: local

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      start_period: 1m

volumes:
  bot:
  redis:
