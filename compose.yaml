services:
  bot:
    build: .
    env_file: .env
    environment:
      MONSTERTABLE_DATA_DIR: /data
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    # Answers and posts under way get 10 s each to finish.
    stop_grace_period: 30s
    logging:
      driver: local

volumes:
  data:
