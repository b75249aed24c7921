name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --privileged  # For the bare root in which the archive is tried.
    strategy:
      matrix:
        arch: [x86_64, aarch64]
    defaults:
      run: {shell: bash}
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: ./dev dist ${{ matrix.arch }}
      - name: The tag must name the version, since the action finds the archive by it
        run: test -f "build/dist/umpire-${GITHUB_REF_NAME#v}-linux-${{ matrix.arch }}.tar.gz"
      - run: ./dev try-dist ${{ matrix.arch }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.arch }}
          path: |
            build/dist/umpire-*.tar.gz
            build/dist/umpire_*.deb
  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {merge-multiple: true}
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum umpire* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md." umpire* SHA256SUMS
