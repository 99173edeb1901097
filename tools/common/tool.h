/* tool.h: what the tools share: flags for reading IR, messages and memory. */
#ifndef PITH_TOOLS_COMMON_TOOL_H
#define PITH_TOOLS_COMMON_TOOL_H

#include "api/pith.h"
#include <getopt.h>

#define utarray_oom() tool_fail("out of memory")
#define uthash_fatal(message) tool_fail("out of memory")
#include <utarray.h>
#include <uthash.h>

/* The exit status after an error, the same as diff's. */
enum { EXIT_TROUBLE = 2 };

/* For the end of a tool's own table of flags, and of its help. */
enum {
    FLAG_DIALECT = 256,
    FLAG_DIALECT_PATH,
    FLAG_UNREGISTERED,
    FLAG_UNKNOWN_SYNTAX,
    FLAG_HELP,
    FLAG_VERSION
};
#define COMMON_FLAGS                                                                               \
    {"dialect", required_argument, NULL, FLAG_DIALECT},                                            \
        {"dialect-path", required_argument, NULL, FLAG_DIALECT_PATH},                              \
        {"allow-unregistered-dialect", no_argument, NULL, FLAG_UNREGISTERED},                      \
        {"allow-unknown-syntax", no_argument, NULL, FLAG_UNKNOWN_SYNTAX},                          \
        {"help", no_argument, NULL, FLAG_HELP}, {"version", no_argument, NULL, FLAG_VERSION},
#define COMMON_HELP                                                                                \
    "  --dialect=FILE          Load a dialect file; may be repeated\n"                             \
    "  --dialect-path=DIR      Look for NAME.dialect in DIR; may be repeated\n"                    \
    "  --allow-unknown-syntax  Accept ops of unknown dialects in custom form. In generic\n"        \
    "                          form they are always accepted.\n"                                   \
    "  --help, --version\n"

typedef struct Tool {
    const char *help;
    pith_context *context;
    UT_array dialects; /* of pith_source, until tool_end_flags */
    unsigned parse_flags;
    bool quiet; /* diagnostics are dropped */
} Tool;

/* These end the program, after a message, if they fail. The Tool must not move. */
void tool_start(Tool *tool, const char *help);
/* For any result of getopt that the tool does not know itself. */
void tool_take_flag(Tool *tool, int flag);
/* Loads the dialects that the flags name. */
void tool_end_flags(Tool *tool);
pith_module *tool_parse(Tool *tool, const char *path);
_Noreturn void tool_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
void tool_warn(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* These two return memory for the caller to free. The first clears it. */
void *tool_allocate(size_t size);
char *tool_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* An empty utarray whose elements need no constructor or destructor. */
#define array_of(T) ((UT_array){.icd.sz = sizeof(T)})

/* `block` is each block of each region of the op in turn. */
#define for_each_block_in(block, op)                                                               \
    for (size_t block##_region = 0; block##_region < pith_op_region_count(op); block##_region++)   \
        for (pith_block *block = pith_region_first_block(pith_op_region(op, block##_region));      \
             block; block = pith_block_next(block))
#define for_each_op_in(op, block)                                                                  \
    for (pith_op *op = pith_block_first_op(block); op; op = pith_op_next(op))

#endif
