# pith's build. README.md lists the targets.

BUILD ?= build
CFLAGS ?= -O2
WARNINGS = -Wall -Wextra
ALL_CFLAGS = -std=c11 -D_GNU_SOURCE -I. -I$(BUILD)/generated $(WARNINGS) -pthread $(CFLAGS)
LIBS = -ltommath -lm -pthread

GENERATED = $(BUILD)/generated
SOURCES := $(wildcard ir/*.c grammar/*.c grammar/*/*.c passes/*.c passes/*/*.c dialects/*/*.c api/*.c api/*/*.c)
GRAMMARS := $(wildcard grammar/*.y grammar/*/*.y)
LEXERS := $(wildcard grammar/*.re grammar/*/*.re)
BUNDLED := $(wildcard dialects/*.dialect dialects/*/*.dialect dialects/*/*.rules passes/*/*.rules)
PARSER_SOURCES = $(GRAMMARS:%.y=$(GENERATED)/%.c)
LEXER_SOURCES = $(LEXERS:%.re=$(GENERATED)/%.c)
GENERATED_SOURCES = $(PARSER_SOURCES) $(LEXER_SOURCES) $(GENERATED)/bundle.c
OBJECTS = $(SOURCES:%.c=$(BUILD)/%.o) $(GENERATED_SOURCES:.c=.o)

.PHONY: all objects
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/pith-opt
objects: $(OBJECTS)

$(BUILD)/pith-%: $(BUILD)/tools/pith-%.o $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

# Lemon writes the token numbers beside the parser, and any source may include them.
$(BUILD)/%.o: %.c | $(PARSER_SOURCES)
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

$(GENERATED)/%.o: $(GENERATED)/%.c | $(PARSER_SOURCES)
	$(CC) $(ALL_CFLAGS) -DNDEBUG -Wno-unused-parameter -Wno-unused-variable -MMD -MP -c -o $@ $<

$(GENERATED)/%.c: %.y
	@mkdir -p $(@D)
	lemon -d$(@D) $<

$(GENERATED)/%.c: %.re
	@mkdir -p $(@D)
	re2c -W --no-generation-date -o $@ $<

$(GENERATED)/bundle.c: scripts/bundle $(BUNDLED) $(SOURCES)
	@mkdir -p $(@D)
	@scripts/bundle $(BUNDLED) $(SOURCES) > $@

-include $(OBJECTS:.o=.d) $(wildcard $(BUILD)/tools/*.d)
