services:
  starduel:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      # Overrides .env, so that a path meant for the host cannot put the games off the volume.
      STARDUEL_DATABASE: /data/starduel.db
    volumes:
      - games:/data
    stop_grace_period: 20s
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"

volumes:
  games:
