# pith's build. docs/development.md lists the targets.

BUILD ?= build
PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
OBJCOPY ?= objcopy

# Link-time optimisation of a partial link needs GCC.
CFLAGS ?= $(OPTIMISE) $(BINDING) $(if $(findstring clang,$(COMPILER)),,-flto=auto $(TUNING))
OPTIMISE = -O2
BINDING = -fno-plt
# On x86, GCC clears a small struct with `rep stos`, and copies fields that were just stored with one
# wide load. Both stall, which costs a quarter of the time of a call of pith_op_create. Padding before
# the targets of jumps gains nothing.
TUNING := $(if $(findstring x86_64,$(shell $(CC) -dumpmachine 2>/dev/null)),\
    -mstringop-strategy=libcall -fno-tree-slp-vectorize -fno-align-jumps)
COMPILER := $(shell $(CC) --version 2>/dev/null)
LANGUAGE = -std=c11 -D_GNU_SOURCE -I. -I$(GENERATED) -Wall -Wextra
ALL_CFLAGS = $(LANGUAGE) -pthread -fPIC -fvisibility=hidden $(SECTIONS) $(CPPFLAGS) $(CFLAGS)
LIBS = -ltommath -lm -pthread
# Each shared library that a tool loads adds a tenth or more to the time of a small run.
TOOL_LIBS ?= -l:libtommath.a -lm -pthread
# So that a tool leaves out the parts of the library that it does not use.
SECTIONS = -ffunction-sections -fdata-sections
TOOL_LDFLAGS ?= -Wl,--gc-sections -Wl,-z,pack-relative-relocs

VERSION := $(shell sed -n 's/^.define PITH_VERSION "\(.*\)"/\1/p' api/pith.h)
SONAME = libpith.so.$(basename $(VERSION))
SHARED = libpith.so.$(VERSION)

GENERATED = $(BUILD)/generated
SOURCES := $(wildcard $(foreach room,ir grammar language passes dialects api driver,$(room)/*.c $(room)/*/*.c))
PYTHON_SOURCES := $(wildcard api/python/*.c)
SOURCES := $(filter-out $(PYTHON_SOURCES),$(SOURCES))
GRAMMARS := grammar/parse/mlir.y language/grammar.y
LEXERS := grammar/parse/lexer.re language/lexer.re
BUNDLED := $(wildcard dialects/*.dialect dialects/*/*.dialect dialects/*/*.rules passes/*/*.rules \
    dialects/*.meanings dialects/*/*.meanings dialects/*/*.encodings)
PARSER_SOURCES = $(GRAMMARS:%.y=$(GENERATED)/%.c)
LEXER_SOURCES = $(LEXERS:%.re=$(GENERATED)/%.c)
GENERATED_SOURCES = $(PARSER_SOURCES) $(LEXER_SOURCES) $(GENERATED)/bundle.c
OBJECTS = $(SOURCES:%.c=$(BUILD)/%.o) $(GENERATED_SOURCES:.c=.o)

TOOL_NAMES := $(basename $(notdir $(wildcard tools/pith-*.c)))
TOOLS = $(TOOL_NAMES:%=$(BUILD)/%)
LIBRARIES = $(BUILD)/libpith.a $(BUILD)/libpith.so
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*_test.c tests/*/*_test.c))

# For the targets that people run without -j.
JOBS = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))
SUBMAKE = --no-print-directory $(JOBS)
AFTER_SETUP = $(filter setup,$(MAKECMDGOALS))

.PHONY: all tools libraries setup demo clean
.SECONDARY:
.DELETE_ON_ERROR:

all: tools libraries
tools: $(TOOLS)
libraries: $(LIBRARIES)

setup:
	@scripts/requirements install $(if $(filter lint,$(MAKECMDGOALS)),lint) build \
	    $(filter fuzz,$(MAKECMDGOALS)) \
	    $(if $(filter-out setup demo all install,$(MAKECMDGOALS)),test)

demo: $(AFTER_SETUP)
	@$(MAKE) -s $(SUBMAKE) $(BUILD)/pith-opt
	cat docs/examples/demo.mlir
	@echo
	$(BUILD)/pith-opt docs/examples/demo.mlir --remove-unused-arguments --group-by-dialect

clean:
	rm -rf $(BUILD)

# Building

$(BUILD)/requirements-met: | $(AFTER_SETUP)
	@CC='$(CC)' scripts/requirements check build
	@mkdir -p $(@D) && touch $@

# Only loops over many numbers repay the size of -O3. Some folders take little of any run's time.
FAST_SOURCES = $(addprefix ir/run/,kernel.c batch.c contract.c)
SMALL_SOURCES = $(filter driver/% grammar/format/% passes/manager/% passes/tf/% dialects/llvm/% \
    dialects/hlo/%,$(SOURCES))
$(FAST_SOURCES:%.c=$(BUILD)/%.o): private OPTIMISE = -O3
$(SMALL_SOURCES:%.c=$(BUILD)/%.o): private OPTIMISE = -Os
# Few runs call the many functions that these name, so each is looked up at its first call.
LAZY_SOURCES = ir/numbers/elementary.c ir/run/kernel.c dialects/chlo/run_special.c \
    ir/support/output_file.c ir/support/parallel.c ir/support/ordered_output.c
$(LAZY_SOURCES:%.c=$(BUILD)/%.o): private BINDING =

# Lemon writes the token numbers beside the parser, and any source may include them.
$(BUILD)/%.o: %.c | $(PARSER_SOURCES)
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

# Without this rule, make would go by the header's time from before lemon ran.
$(PARSER_SOURCES:.c=.h): %.h: %.c ;

$(GENERATED)/%.o: $(GENERATED)/%.c | $(PARSER_SOURCES)
	$(CC) $(ALL_CFLAGS) -DNDEBUG -Wno-unused-parameter -Wno-unused-variable -MMD -MP -c -o $@ $<

# A source archive brings its lexers and parsers ready made.
ifneq ($(wildcard generated/),)
$(GENERATED)/%.c: generated/%.c | $(BUILD)/requirements-met
	@mkdir -p $(@D)
	cp generated/$*.[ch] $(@D)
else
$(GENERATED)/%.c: %.y | $(BUILD)/requirements-met
	@mkdir -p $(@D)
	lemon -d$(@D) $<

$(GENERATED)/%.c: %.re | $(BUILD)/requirements-met
	@mkdir -p $(@D)
	re2c -W --no-generation-date -o $@ $<
endif

# Any source may add a pass or a hook, but the bundle is compiled again only if one did. The
# folders are listed because they change when a file goes.
$(GENERATED)/bundle.new: scripts/bundle $(BUNDLED) $(SOURCES) $(sort $(dir $(BUNDLED) $(SOURCES)))
	@mkdir -p $(@D)
	@scripts/bundle $(BUNDLED) $(SOURCES) > $@

$(GENERATED)/bundle.c: $(GENERATED)/bundle.new
	@cmp -s $< $@ || cp $< $@

# The whole library as one object, optimised once for everything that links it.
$(BUILD)/pith.o: $(OBJECTS)
	$(CC) $(SECTIONS) $(CFLAGS) $(if $(findstring -flto,$(CFLAGS)),-flinker-output=nolto-rel) \
	    -r -nostdlib -o $@ $^

$(BUILD)/libpith.a: $(BUILD)/pith.o
	$(OBJCOPY) --localize-hidden $< $(BUILD)/libpith.o
	rm -f $@ && $(AR) rcs $@ $(BUILD)/libpith.o

$(BUILD)/libpith.so: $(BUILD)/pith.o
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME) -o $(BUILD)/$(SHARED) $< $(LIBS)
	ln -sf $(SHARED) $(BUILD)/$(SONAME) && ln -sf $(SONAME) $@

# tools/pith-NAME.c may have more parts in tools/NAME/, and then gets tools/common/ too.
.SECONDEXPANSION:
tool_parts = $(patsubst %.c,$(BUILD)/%.o,$(if $(wildcard tools/$(1)),\
    $(wildcard tools/$(1)/*.c tools/common/*.c)))
$(TOOLS): $(BUILD)/pith-%: $(BUILD)/tools/pith-%.o $$(call tool_parts,$$*) $(BUILD)/libpith.a
	$(CC) $(CFLAGS) $(TOOL_LDFLAGS) $(LDFLAGS) -o $@ $^ $(TOOL_LIBS)

$(BUILD)/pith-import: private TOOL_LIBS += -ljansson

# The binaries of the Python package, which setup.py asks for. They need only the C library.
PYTHON ?= /usr/bin/python3
PYTHON_INCLUDE ?= $(shell $(PYTHON) -c 'import sysconfig; print(sysconfig.get_path("include"))')
PYTHON_OBJECTS = $(PYTHON_SOURCES:%.c=$(BUILD)/%.o)
WHEEL_LIBS ?= -l:libjansson.a $(TOOL_LIBS)
WHEEL_STRIP ?= -s
WHEEL_TOOLS = $(TOOL_NAMES:%=$(BUILD)/wheel/%)
EXTENSION = $(BUILD)/wheel/_pith.abi3.so

.PHONY: wheel-parts
wheel-parts: $(EXTENSION) $(WHEEL_TOOLS)

$(PYTHON_OBJECTS) $(PYTHON_SOURCES:%.c=$(BUILD)/tidy/%): private LANGUAGE += -isystem '$(PYTHON_INCLUDE)'

# Debian compiles libtommath.a for programs. It can go in a shared object if its names are hidden.
$(EXTENSION): $(PYTHON_OBJECTS) $(BUILD)/libpith.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $(WHEEL_STRIP) -shared -Wl,--exclude-libs,ALL -o $@ $^ $(TOOL_LIBS)

$(WHEEL_TOOLS): $(BUILD)/wheel/pith-%: $(BUILD)/tools/pith-%.o $$(call tool_parts,$$*) $(BUILD)/libpith.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $(WHEEL_STRIP) -o $@ $^ $(WHEEL_LIBS)

-include $(PYTHON_OBJECTS:.o=.d)
-include $(OBJECTS:.o=.d) $(wildcard $(BUILD)/tools/*.d $(BUILD)/tools/*/*.d $(BUILD)/tests/*.d \
    $(BUILD)/tests/*/*.d)

# Testing

.PHONY: test test-programs test-unit test-lit test-meaning test-growth test-install
.PHONY: test-python checked sanitize sanitize-threads

test: $(AFTER_SETUP)
	@CC='$(CC)' scripts/requirements check build test
	@$(MAKE) -s $(SUBMAKE) test-programs libraries wheel-parts
	@$(MAKE) -s test-unit
	@$(MAKE) -s test-lit
	@$(MAKE) -s test-meaning
	@$(MAKE) -s test-growth
	@$(MAKE) -s test-install
	@$(MAKE) -s test-python

test-programs: $(TOOLS) $(UNIT_TESTS) $(BUILD)/locale

STARVATION_TEST = $(BUILD)/tests/starvation_test
$(filter-out $(STARVATION_TEST),$(UNIT_TESTS)): %: %.o $(BUILD)/pith.o
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lcmocka $(LIBS)

$(BUILD)/tests/elementary_test: private LIBS += -lmpfr
$(BUILD)/tests/property_test: $(BUILD)/tests/random_generic.o $(BUILD)/tests/random_program.o

# This one holds the tools, with their `main` renamed, and takes every call of the allocator.
WRAPPED = malloc calloc realloc reallocarray posix_memalign free
$(STARVATION_TEST): %: %.o $(BUILD)/tests/starve.o \
    $(foreach tool,diff reduce,$(BUILD)/tests/pith-$(tool).o $(call tool_parts,$(tool))) \
    $(BUILD)/libpith.a
	$(CC) $(CFLAGS) $(LDFLAGS) $(WRAPPED:%=-Wl,--wrap=%) -o $@ $^ -lcmocka $(TOOL_LIBS)

$(BUILD)/tests/pith-%.o: tools/pith-%.c
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) -Dmain=pith_$*_main -MMD -MP -c -o $@ $<

# One with a decimal comma, for the test that the host's locale changes nothing.
$(BUILD)/locale:
	mkdir -p $@.new && localedef -i de_DE -f ISO-8859-1 $@.new/de_DE && mv $@.new $@

test-unit: $(UNIT_TESTS) $(BUILD)/locale
	@for test in $(UNIT_TESTS); do LOCPATH=$(BUILD)/locale $$test || exit; done

test-lit: $(TOOLS)
	@$$(scripts/find-lit) -sv -Dbuild=$(BUILD) lit

test-meaning: $(TOOLS)
	@$$(scripts/find-lit) -sv -Dbuild=$(BUILD) -Dcheck-passes lit/passes lit/dialects

test-growth: $(BUILD)/pith-opt
	@python3 -B tests/growth.py --tool $<

test-install: $(TOOLS) $(LIBRARIES)
	+@MAKE='$(MAKE)' CC='$(CC)' tests/install.sh

test-python: wheel-parts dist
	@PYTHON='$(PYTHON)' BUILD='$(abspath $(BUILD))' tests/python.sh $(BUILD)/pith-$(VERSION).tar.gz

checked: $(AFTER_SETUP)
	@$(MAKE) -s $(SUBMAKE) BUILD=$(BUILD)/checked tools CFLAGS='-O1 -g' CPPFLAGS=-DPITH_CHECKED

SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all
sanitize: $(AFTER_SETUP)
	@$(MAKE) -s $(SUBMAKE) BUILD=$(BUILD)/sanitize test-unit test-lit \
	    CFLAGS='-Og -g1 $(SANITIZERS)' CPPFLAGS='-DPITH_CHECKED -DPITH_SMALL_INPUTS'

sanitize-threads: $(AFTER_SETUP)
	@$(MAKE) -s $(SUBMAKE) BUILD=$(BUILD)/sanitize-threads test-unit \
	    UNIT_TESTS=$(BUILD)/sanitize-threads/tests/threads_test CFLAGS='-O1 -g -fsanitize=thread'

.PHONY: bench
bench: $(AFTER_SETUP)
	@$(MAKE) -s $(SUBMAKE) $(BUILD)/pith-opt $(BUILD)/pith-run
	@python3 -B tests/bench/run.py --tool $(BUILD)/pith-opt

# The starvation test is left out, as its thousands of runs take too long with counters.
.PHONY: coverage census
coverage: $(AFTER_SETUP)
	@rm -f $$(find $(BUILD)/coverage -name '*.gcda' 2>/dev/null)
	@$(MAKE) -s $(SUBMAKE) BUILD=$(BUILD)/coverage test-unit test-lit \
	    UNIT_TESTS='$(patsubst $(BUILD)/%,$(BUILD)/coverage/%,$(filter-out $(STARVATION_TEST),$(UNIT_TESTS)))' \
	    CFLAGS=-O0 CPPFLAGS=--coverage LDFLAGS=--coverage
	@python3 -B scripts/coverage.py $(BUILD)/coverage

census: $(AFTER_SETUP)
	@$(MAKE) -s $(SUBMAKE) $(BUILD)/tests/census
	@$(BUILD)/tests/census

$(BUILD)/tests/census: %: %.o $(BUILD)/pith.o
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

include tests/fuzz/fuzz.mk

# Checking the source

.PHONY: lint typecheck

CODE = ir grammar language passes dialects api driver tools tests docs lit scripts
C_FILES = $(shell find $(CODE) -name '*.c')
H_FILES = $(shell find $(CODE) -name '*.h')
PYTHON_FILES = $(shell find $(CODE) -name '*.py')

# A file is checked again only after it, a header or the checks have changed.
$(BUILD)/tidy/%: %.c $(H_FILES) .clang-tidy | $(PARSER_SOURCES)
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(LANGUAGE) -DPITH_CHECKED -Iapi > $@.log 2>&1 || { cat $@.log; false; }
	@touch $@

lint: $(AFTER_SETUP)
	@scripts/requirements check build lint
	@python3 -B scripts/check_includes.py
	@clang-format --dry-run --Werror $(C_FILES) $(H_FILES)
	@$(MAKE) -s -k $(SUBMAKE) $(C_FILES:%.c=$(BUILD)/tidy/%)
	PATH="$$PATH:build/ruff/bin" ruff check --quiet --no-cache $(PYTHON_FILES) setup.py \
	    api/python/pith/*.pyi

MYPY = MYPYPATH=api/python mypy --strict --ignore-missing-imports --cache-dir=$(BUILD)/mypy
typecheck: $(PARSER_SOURCES)
	@echo $(SOURCES) $(PYTHON_SOURCES) $(wildcard tools/*.c tools/*/*.c) | \
	    xargs -n 20 -P $$(nproc) $(CC) $(LANGUAGE) -isystem '$(PYTHON_INCLUDE)' -Werror -fsyntax-only
	$(MYPY) api/python/pith
	$(MYPY) --allow-untyped-defs --allow-untyped-calls --no-check-untyped-defs tests/python
	$(MYPY) --allow-subclassing-any setup.py
	for file in $(filter-out api/python/% tests/python/%,$(PYTHON_FILES)); do \
	    $(MYPY) $$file || exit; done

# Installing

.PHONY: install uninstall dist

BIN = $(DESTDIR)$(PREFIX)/bin
INCLUDE = $(DESTDIR)$(PREFIX)/include
MAN = $(DESTDIR)$(PREFIX)/share/man/man1
LIB = $(DESTDIR)$(LIBDIR)
# So that programs find the library outside the system's own folders too.
RPATH_FLAG = -Wl,-rpath,$${libdir}
RPATH = $(if $(filter /usr,$(PREFIX)),,$(RPATH_FLAG))

install: $(TOOLS) $(LIBRARIES)
	install -d '$(BIN)' '$(INCLUDE)' '$(MAN)' '$(LIB)/pkgconfig' '$(LIB)/cmake/pith'
	install -m 755 $(TOOLS) '$(BIN)'
	install -m 644 api/pith.h '$(INCLUDE)'
	install -m 644 $(TOOL_NAMES:%=docs/man/%.1) '$(MAN)'
	install -m 644 $(BUILD)/libpith.a $(BUILD)/$(SHARED) '$(LIB)'
	ln -sf $(SHARED) '$(LIB)/$(SONAME)' && ln -sf $(SONAME) '$(LIB)/libpith.so'
	scripts/pkg-config-file '$(PREFIX)' '$(LIBDIR)' $(VERSION) '$(RPATH)' > '$(LIB)/pkgconfig/pith.pc'
	chmod 644 '$(LIB)/pkgconfig/pith.pc'
	scripts/cmake-package '$(LIB)/cmake/pith' '$(PREFIX)' '$(LIBDIR)' $(VERSION)

uninstall:
	rm -f $(TOOL_NAMES:%='$(BIN)/%') $(TOOL_NAMES:%='$(MAN)/%.1') '$(INCLUDE)/pith.h' \
	    $(patsubst %,'$(LIB)/%',libpith.a libpith.so $(SONAME) $(SHARED) pkgconfig/pith.pc \
	    cmake/pith/pithConfig.cmake cmake/pith/pithConfigVersion.cmake)

dist: $(PARSER_SOURCES) $(LEXER_SOURCES)
	tar -czf $(BUILD)/pith-$(VERSION).tar.gz --sort=name --owner=0 --group=0 --exclude=__pycache__ \
	    --exclude='*.egg-info' \
	    --transform='s|^|pith-$(VERSION)/|' Makefile $(wildcard *.md LICENSE* .clang-* ruff.toml) $(CODE) \
	    pyproject.toml setup.py MANIFEST.in \
	    -C $(BUILD) $(patsubst $(BUILD)/%,%,$^ $(PARSER_SOURCES:.c=.h))
	@echo wrote $(BUILD)/pith-$(VERSION).tar.gz
