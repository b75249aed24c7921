#!/bin/sh
# Usage: build.sh prepare GO | build.sh build GO FILE...
# From 1.20 Go ships its library as source. `prepare` compiles the usual packages once, and each build starts from that.
set -eu
action=$1 go=$2 helpers=${0%/*}
shift 2
export GOCACHE="$PWD/.cache" GOPATH="$PWD/.path" TMPDIR="$PWD/.tmp" HOME=/nonexistent
export CGO_ENABLED=0 GOENV=off GOPROXY=off GOTOOLCHAIN=local GOWORK=off GOFLAGS=-buildvcs=false

mkdir "$TMPDIR"
[ "$action" = prepare ] || cp -R "$helpers/cache" "$GOCACHE"
# Only a module gets the newest version of the language.
# The author's own module is kept, unless our package is to be imported from it.
if [ -f zzz_umpire.go ] || [ ! -f go.mod ]; then
  rm -f go.mod
  "$go" mod init umpire 2>/dev/null
fi

if [ "$action" = prepare ]; then
  "$go" build -o usual usual.go
  cp -R "$GOCACHE" .out/cache
  cp build.sh .out
  # In a package of its own, the driver is safe from an author who gives `len` or `new` another meaning.
  mkdir .out/umpire_driver
  for file in umpire_driver.go umpire_nodes.go umpire_wire.go; do
    sed 's/^package main$/package driver/' "$file" >".out/umpire_driver/$file"
  done
  exit
fi
cp -R "$helpers/umpire_driver" .
for file; do
  shift
  case $file in
    *_test.go | ./*/*) ;;  # Tests, and the packages that the rest imports.
    *) set -- "$@" "$file" ;;
  esac
done
exec "$go" build -buildmode=exe -ldflags=-w -gcflags="-trimpath=$PWD" -o .out/solution "$@"
