name: verify
on: [push, pull_request]
permissions:
  contents: read
jobs:
  built-in-problems:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/verify
        with:
          arguments: --strict testcases
          packages: g++ python3 default-jdk-headless mono-mcs libmono-system-numerics4.0-cil
