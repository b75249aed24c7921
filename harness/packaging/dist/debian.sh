# shellcheck shell=bash
# Debian's packages for any architecture, by an apt state of our own, so that nothing on the machine changes.

debian_architecture() { if [[ $1 == x86_64 ]]; then echo amd64; else echo arm64; fi; }

# The address of the machine's own mirror of a release.
debian_mirror() {
  # shellcheck disable=SC2016  # The variable is apt's.
  apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Codename: $1" | head -n 1 | grep . ||
    { echo "dev: apt lists no mirror of $1. Run this on Debian 12, after apt-get update." >&2; return 1; }
}

# Usage: open_debian ARCH FOLDER. Then `debian_apt` is apt-get for that architecture.
open_debian() {
  local mirror security architecture
  mirror=$(debian_mirror bookworm)
  security=$(debian_mirror bookworm-security)
  architecture=$(debian_architecture "$1")
  mkdir -p "$2/lists/partial"
  printf 'deb %s %s main\n' "$mirror" bookworm "$security" bookworm-security "$mirror" trixie >"$2/sources.list"
  apt_options=(-o Dir::Etc::SourceList="$2/sources.list" -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$2/lists"
    -o Dir::State::Status=/dev/null -o Dir::Cache="$2" -o APT::Sandbox::User="$(id -un)"
    -o APT::Default-Release='/^bookworm/' -o APT::Architecture="$architecture" -o APT::Architectures="$architecture")
  debian_apt update
}

debian_apt() { apt-get -qq "${apt_options[@]}" "$@"; }
