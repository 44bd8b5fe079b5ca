services:
  parlour:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN=... in a file called .env}
      # To read /metrics from this machine, uncomment the next three lines.
      # PARLOUR_METRICS_HOST: 0.0.0.0
    # ports:
    #   - 127.0.0.1:9464:9464
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    logging:
      driver: local

volumes:
  data:
