name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - run: .ci/run

  install:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - run: make test-install

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    env:
      POSTGRES_PASSWORD: only-for-this-run
    steps:
      - uses: actions/checkout@v5
      - name: One process
        run: |
          docker compose up --build --wait
          curl --fail http://127.0.0.1:3000/health
          docker compose down
      - name: Several
        run: |
          docker compose -f compose.several.yaml up --wait
          curl --fail --retry 5 --retry-all-errors http://127.0.0.1/health
