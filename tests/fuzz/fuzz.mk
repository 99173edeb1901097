# `make fuzz`: see docs/development.md.

FUZZ_TARGETS ?= ir dialect rules pipeline passes bytecode
FUZZ_SECONDS ?= 600
FUZZ_CC ?= clang
FUZZERS = $(FUZZ_TARGETS:%=$(BUILD)/fuzz-%)

.PHONY: fuzz fuzzers run-fuzzers

fuzz: $(AFTER_SETUP)
	@scripts/requirements check build fuzz
	@$(MAKE) -s $(SUBMAKE) BUILD=$(BUILD)/fuzz CC='$(FUZZ_CC)' fuzzers \
	    CFLAGS='-O1 -gline-tables-only $(SANITIZERS) -fsanitize=fuzzer-no-link' \
	    CPPFLAGS='-DPITH_CHECKED -DPITH_SMALL_INPUTS -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION'
	@$(MAKE) -s --no-print-directory BUILD=$(BUILD)/fuzz run-fuzzers

fuzzers: $(FUZZERS)

$(FUZZERS): $(BUILD)/fuzz-%: $(BUILD)/tests/fuzz/%.o $(BUILD)/tests/fuzz/fuzz.o $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -fsanitize=fuzzer -o $@ $^ $(LIBS)

$(filter-out %-bytecode,$(FUZZERS)): $(BUILD)/tests/fuzz/mutate.o

$(BUILD)/corpus/words.dict: tests/fuzz/seed.py $(BUNDLED)
	python3 tests/fuzz/seed.py $(@D)

run-fuzzers: $(FUZZ_TARGETS:%=run-fuzzer-%)

# To record where each block was allocated is slow. Replaying a finding shows that.
run-fuzzer-%: $(BUILD)/corpus/words.dict
	@cd $(BUILD) && ASAN_OPTIONS=malloc_context_size=0 \
	    ./fuzz-$* corpus/$* -dict=corpus/words.dict -max_len=4096 -timeout=60 \
	    -mutate_depth=2 -detect_leaks=0 \
	    -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=finding-$*- > $*.log 2>&1 || \
	    { grep -v '^#[0-9]' $*.log | tail -n 100; echo "fuzz-$* failed in $(BUILD)"; false; }
	@echo "fuzz-$*: $$(tail -n 1 $(BUILD)/$*.log)"

-include $(wildcard $(BUILD)/tests/fuzz/*.d)
