#!/bin/sh
# Installs the Python package in two new virtual environments, and runs tests/python in each. One
# gets a wheel, and the other a git URL. Both start from the archive of `make dist`.
set -eu
archive=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fail() { echo "python test: $*" >&2; exit 1; }
quietly() { "$@" > "$work/log" 2>&1 || { cat "$work/log"; fail "$* failed"; }; }
unset PYTHONPATH
export PIP_NO_INDEX=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1

mkdir "$work/source" "$work/tests"
tar -xzf "$archive" -C "$work/source" --strip-components=1
cp -R tests/python/. docs/python.md "$work/tests"
# A checkout has no ready-made parsers.
[ -d generated ] || rm -r "$work/source/generated"
cd "$work"

quietly git -C source init
quietly git -C source add .
quietly git -C source -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false \
    commit --no-verify -m test

# The system's pip serves both environments, which saves installing one in each.
for name in wheel git; do
    quietly "$PYTHON" -m venv --system-site-packages --without-pip $name
done

# Archives keep the times of files, so the objects in $BUILD are still up to date.
(cd source && quietly "$PYTHON" -c 'from setuptools.build_meta import *; build_sdist("../sdist")')
quietly env PITH_BUILD="$BUILD" \
    wheel/bin/python -m pip wheel --no-build-isolation -w wheels sdist/pith-*.tar.gz
quietly wheel/bin/python -m pip install wheels/pith-*-cp311-abi3-*.whl

quietly env CFLAGS=-O0 git/bin/python -m pip install --no-build-isolation "git+file://$work/source"

rm -rf source sdist wheels
for name in wheel git; do
    if readelf -d $name/bin/pith-* $name/lib/*/site-packages/pith/*.so |
        grep NEEDED | grep -v 'lib[cm]\.so\|libpthread\|ld-linux'; then
        fail "the package needs more than the C library"
    fi
    quietly $name/bin/python -B -X dev -m unittest discover -s tests
    echo "python test, installed from $name: $(grep '^Ran' log)"
done
