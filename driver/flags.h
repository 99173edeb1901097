/* flags.h: the driver's command line. */
#ifndef PITH_DRIVER_FLAGS_H
#define PITH_DRIVER_FLAGS_H

#include "grammar/parse/parser.h"
#include "grammar/print/printer.h"
#include "passes/manager/pipeline.h"

#define SPLIT_MARKER "// -----"

typedef Vec(const char *) Words;

/* A flag that is no other, and so must be a pass; or if `word` is NULL, the file of a --rules. */
typedef struct PassWord {
    const char *word, *value;
} PassWord;

/* A pass as a flag, with its options. */
typedef struct PassFlag {
    const PassInfo *info;
    Attr *options;
} PassFlag;

/* Each enumeration is in the order of its flag's choices. */
enum { EXPECT_OFF, EXPECT_ALL, EXPECT_ONLY };
enum { SHOW_ERRORS = 1, SHOW_WARNINGS, SHOW_REMARKS };
enum { DISPLAY_TREE = 1, DISPLAY_LIST };
enum { FORMAT_TEXT = 1, FORMAT_JSON };
enum { RESULT_ANY, RESULT_F32, RESULT_I32, RESULT_I64, RESULT_VOID };

typedef struct DumpFlags {
    Words before, after;
    bool before_all, after_all, after_change, after_failure, module_scope;
    const char *tree_folder;
} DumpFlags;

/* Which dumps of a log are the input. */
typedef struct LogFlags {
    bool all;
    const char *before, *after, *symbol;
    int64_t run; /* from 1; -1 for the last, and 0 for all */
} LogFlags;

/* What pith-run runs. */
typedef struct RunFlags {
    const char *entry;
    Words arguments, result_files, rules;
    int result_kind;
    int64_t max_steps, max_depth, max_memory;
    const char *ignored_text;
} RunFlags;

typedef enum { FOR_OPT = 1, FOR_RUN = 2, FOR_BOTH = 3 } Tool;

typedef struct Flags {
    Tool tool;
    const char *program, *input, *output;
    Words dialects, dialect_path;
    ParseOptions parse;
    bool allow_unregistered_dialects, skip_verifier, disable_threading;
    const char *split_marker; /* NULL if the input is not split */
    const char *output_marker;
    LogFlags log;

    Vec(PassWord) pass_words;
    Vec(PassFlag) passes;
    const char *pipeline, *reproducer, *failure_reproducer;
    bool run_reproducer, dump_pipeline, verify_each, verify_roundtrip, check_passes, timing;
    bool local_reproducer, statistics;
    int timing_display, timing_format, statistics_display;

    int expect, verbosity;
    bool print_op_on_diagnostic, disable_notes, trace_rules, colour;
    const char *explained_rule;
    PrintOptions print;
    bool emit_bytecode, elide_blobs;
    int bytecode_version; /* plus 1, as a choice is; 0 if none is given */
    DumpFlags dump;
    RunFlags run;
    bool help, version, list_passes, show_dialects, ignored;
} Flags;

typedef enum {
    FLAG_HEADING, /* no flag: a heading in --help */
    FLAG_BOOL,
    FLAG_NUMBER,
    FLAG_TEXT,
    FLAG_MARKER, /* text that may be left out */
    FLAG_FILTER, /* the same, and empty then */
    FLAG_CHOICE, /* one of `a|b`, counted from 1 */
    FLAG_MODE,   /* a choice that is the first if it is left out */
    FLAG_WORDS,  /* one more word each time */
    FLAG_PASSES, /* names of passes, between commas */
    FLAG_RULES,
} FlagKind;

typedef struct FlagInfo {
    const char *name;
    FlagKind kind;
    size_t offset;     /* in Flags. Of a heading: the Tool that has the flags under it. */
    const char *value; /* what --help calls it */
    const char *summary;
} FlagInfo;

/* The tool's next flag or heading after `flag`, or its first if that is NULL. NULL at the end. */
const FlagInfo *flag_next(Tool tool, const FlagInfo *flag);

#define for_each_flag(flag, tool)                                                                  \
    for (const FlagInfo *flag = flag_next(tool, NULL); flag; flag = flag_next(tool, flag))

UNWINDS void flags_parse(Flags *flags, Tool tool, Arena *arena, int argc, char *const *argv);
/* pass_flags.c: loads the rule files, and fills in `passes`. Dialects must be loaded by then. */
UNWINDS void flags_resolve_passes(Flags *flags, Arena *arena);

/* Of a word that starts with a dash: what is between the dashes and any `=`. */
Str flag_name(const char *word);
const char *program_name(Tool tool, int argc, char *const *argv);

/* help.c: --help and its like, which read no input. */
bool asks_for_information(const Flags *flags);
UNWINDS void print_information(Buffer *out, const Flags *flags);

#endif
