#!/bin/sh
# Installs pith in a temporary folder, and uses it there as docs/embedding.md says.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fail() { echo "install test: $*" >&2; exit 1; }

# One run of make is enough after a change to the tokens.
[ -d generated ] || $MAKE -n -W grammar/parse/mlir.y tools | grep -q ' grammar/parse/tokens.c$' ||
    fail "the sources that name tokens do not depend on the grammar"

prefix=$work/prefix
lit=$(scripts/find-lit)
PATH=$PATH:$(printf '%s\n' /usr/lib/llvm-*/bin | sort -Vr | paste -sd:)
export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
$MAKE -s install PREFIX="$prefix" LIBDIR="$prefix/lib" DESTDIR="$work/stage"
mv "$work/stage$prefix" "$prefix"

# The page shows the very code that is tested here.
(cd docs/examples && cat embed.c call.c front-end.c my-opt/my-opt.c) > "$work/examples"
sed -n '/^```c$/,/^```$/{/^```/!p}' docs/embedding.md | diff - "$work/examples"

exported=$({ nm -g --defined-only "$prefix/lib/libpith.a"; nm -D --defined-only "$prefix/lib/libpith.so"; } |
    awk 'NF == 3 { print $3 }' | sort)
declared=$(grep -v '^typedef\|^ *\(/\)\?\*' api/pith.h | grep -o 'pith_[a-z_]*(' | tr -d '(' | sort -u | sed p)
[ "$exported" = "$declared" ] || fail "the libraries export other names than pith.h declares"

cp -R docs/examples/* "$work"
(
    cd "$work"
    $CC -std=c99 -pedantic -Wall -Wextra -Werror embed.c -o embed $(pkg-config --cflags --libs pith)
    ./embed | grep -q 'arith.constant 42 : i32' || fail "embed.c printed the wrong result"
    $CC -static embed.c -o embed $(pkg-config --static --cflags --libs pith)
    ./embed | grep -q 'arith.constant 42 : i32' || fail "embed.c is wrong when linked statically"
    $CC call.c -o call $(pkg-config --cflags --libs pith)
    [ "$(./call)" = 6 ] || fail "call.c printed the wrong result"
    $CC front-end.c -o front-end $(pkg-config --cflags --libs pith)
    ./front-end '+*xx*23' 1.5 > lowered
    grep -q 'arith.constant 6.0*e+00 : f64' lowered && grep -qx '= 8.25' lowered ||
        fail "front-end.c printed the wrong result"
    { cmake -S ports -B ports/build -DCMAKE_PREFIX_PATH="$prefix" && MAKEFLAGS= cmake --build ports/build &&
        $lit -v ports; } > ports.log 2>&1 || { cat ports.log; fail "the dialect with hooks failed"; }
    $CC my-opt/my-opt.c -o my-opt/my-opt $(pkg-config --cflags --libs pith)
    $lit -v my-opt > lit.log || { cat lit.log; fail "the tests of my-opt failed"; }
    printf '#include <pith.h>\nint main() { return !pith_version(); }\n' > host.cpp
    c++ -pedantic -Wall -Wextra -Werror host.cpp -o host $(pkg-config --cflags --libs pith)
    ./host
    "$prefix/bin/pith-opt" my-opt/tag-ops.mlir | "$prefix/bin/pith-diff" - my-opt/tag-ops.mlir
)

$MAKE -s uninstall PREFIX="$prefix" LIBDIR="$prefix/lib" DESTDIR=
[ -z "$(find "$prefix" ! -type d)" ] || fail "uninstall left files behind"
echo "install test: passed"
