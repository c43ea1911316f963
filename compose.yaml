# One process, with SQLite: `docker compose up --build --detach`. Settings come from .env.
name: matchflip

services:
  matchflip:
    build: .
    restart: unless-stopped
    ports:
      - "${MATCHFLIP_HOST:-127.0.0.1}:${PORT:-3000}:3000"
    env_file:
      - path: .env
        required: false
    # Inside the container these are fixed, whatever .env says.
    environment:
      MATCHFLIP_DATA_DIR: /data
      MATCHFLIP_HOST: 0.0.0.0
      PORT: 3000
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
