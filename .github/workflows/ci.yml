# See "Continuous integration" in docs/developers/developing.md.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  checks:
    name: .ci/run on Debian
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Ubuntu has no package of chromium-headless-shell or firefox-esr. This is the oldest Node that we support.
      - name: Make a Debian image with Node and micromamba
        run: |
          docker build --tag checks - <<'DOCKERFILE'
          FROM node:20-bookworm
          COPY --from=mambaorg/micromamba:2 /bin/micromamba /usr/local/bin/micromamba
          RUN git config --system --add safe.directory /checkout
          DOCKERFILE
      # A job's own `container` would be given the Docker socket. The tests would then start their servers on the
      # runner's loopback, which a container cannot reach. SYS_ADMIN and AppArmor: the full-disk test mounts a tmpfs.
      - name: Run .ci/run
        run: >-
          docker run --rm --init --shm-size 2g --cap-add SYS_ADMIN --security-opt apparmor=unconfined
          --env CI --volume "$PWD:/checkout" --workdir /checkout checks .ci/run
      - name: Keep the screenshots of failed browser tests
        if: failure()
        uses: actions/upload-artifact@v5
        with:
          name: screenshots
          path: test-results/*/*.png
          if-no-files-found: ignore
          retention-days: 7

  compose:
    name: Compose, with events in ${{ matrix.store }}
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - store: PostgreSQL
            files: docker-compose.yml
          - store: KurrentDB
            files: docker-compose.yml:deploy/compose.kurrentdb.yml
    env:
      COMPOSE_FILE: ${{ matrix.files }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - name: Fill in .env
        run: >-
          sed -e "s/^SERVICE_CREDENTIAL=/&$(openssl rand -hex 32)/"
          -e "s/^POSTGRES_PASSWORD=/&$(openssl rand -hex 32)/"
          -e 's/^MEMBERSHIP=/&free/' .env.example >.env
      - name: Build the image
        run: docker compose build
      - name: Start the site
        run: docker compose up --detach --wait --wait-timeout 900
      - name: Sign up, answer, and see the list
        run: node scripts/smoke.js http://localhost:3000 docker compose exec -T gateway node dist/cli/chessdrills.js
      - name: Show the services' logs
        if: failure()
        run: |
          docker compose ps --all
          docker compose logs --no-color --tail 300

  testcontainers:
    name: The infra suite in Testcontainers
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - name: Test on PostgreSQL, Kafka and KurrentDB
        run: CHROMIUM=$(command -v google-chrome) npm run test:infra
        env:
          REQUIRE_CONTAINERS: '1'
