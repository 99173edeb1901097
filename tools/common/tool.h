/* tool.h: what pith-diff and pith-reduce share: flags for reading IR, messages and memory. */
#ifndef PITH_TOOLS_COMMON_TOOL_H
#define PITH_TOOLS_COMMON_TOOL_H

#include "api/pith.h"
#include <getopt.h>

/* The exit status for trouble, as diff has it. */
enum { EXIT_TROUBLE = 2 };

/* For the end of a tool's own table of flags, and of its help. */
enum { FLAG_DIALECT = 256, FLAG_UNREGISTERED, FLAG_UNKNOWN_SYNTAX, FLAG_HELP, FLAG_VERSION };
#define COMMON_FLAGS                                                                               \
    {"dialect", required_argument, NULL, FLAG_DIALECT},                                            \
        {"allow-unregistered-dialect", no_argument, NULL, FLAG_UNREGISTERED},                      \
        {"allow-unknown-syntax", no_argument, NULL, FLAG_UNKNOWN_SYNTAX},                          \
        {"help", no_argument, NULL, FLAG_HELP}, {"version", no_argument, NULL, FLAG_VERSION},
#define COMMON_HELP                                                                                \
    "  --dialect=FILE          Load a dialect file; may be repeated\n"                             \
    "  --allow-unknown-syntax  Accept ops of unknown dialects in custom form. In generic\n"        \
    "                          form they are always accepted.\n"                                   \
    "  --help, --version\n"

typedef struct Tool {
    const char *help;
    pith_context *context;
    unsigned parse_flags;
    bool quiet; /* diagnostics are dropped */
} Tool;

/* These end the program, after a message, if they fail. The Tool must not move. */
void tool_start(Tool *tool, const char *help);
/* For any result of getopt that the tool does not know itself. */
void tool_take_flag(Tool *tool, int flag);
pith_module *tool_parse(Tool *tool, const char *path);
_Noreturn void tool_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
void *tool_resize(void *items, size_t count, size_t item_size);

/* A growing array. `{0}` is an empty one; free its items. */
#define List(T)                                                                                    \
    struct {                                                                                       \
        T *items;                                                                                  \
        size_t count, capacity;                                                                    \
    }

#define list_push(list, ...)                                                                       \
    do {                                                                                           \
        if ((list)->count == (list)->capacity) {                                                   \
            (list)->capacity = 2 * (list)->capacity + 8;                                           \
            (list)->items = tool_resize((list)->items, (list)->capacity, sizeof *(list)->items);   \
        }                                                                                          \
        (list)->items[(list)->count++] = (__VA_ARGS__);                                            \
    } while (0)

/* `block` is each block of each region of the op in turn. */
#define for_each_block_in(block, op)                                                               \
    for (size_t block##_region = 0; block##_region < pith_op_region_count(op); block##_region++)   \
        for (pith_block *block = pith_region_first_block(pith_op_region(op, block##_region));      \
             block; block = pith_block_next(block))
#define for_each_op_in(op, block)                                                                  \
    for (pith_op *op = pith_block_first_op(block); op; op = pith_op_next(op))

#endif
