# docker compose -f harness/packaging/compose.yaml up
name: umpire
services:
  umpire:
    build: {context: ../.., dockerfile: harness/packaging/Containerfile}
    init: true
    # Docker Desktop's kernel may lack Landlock. These let umpire confine solutions with user namespaces instead.
    security_opt: [seccomp=unconfined, systempaths=unconfined]
    ports: ["127.0.0.1:8420:8420"]  # Only this computer may connect.
    volumes: ["home:/home/learner"]
volumes:
  home:
