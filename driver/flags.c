/* flags.c: read the command line as LLVM's tools do. One table serves the parser and --help. */
#include "driver/flags.h"
#include "ir/run/machine.h"
#include "ir/support/input_file.h"
#include <stdlib.h>
#include <unistd.h>

#define AT(field) offsetof(Flags, field)
#define HEADING(title, tool)                                                                       \
    {                                                                                              \
        "", FLAG_HEADING, tool, NULL, title                                                        \
    }
#define SWITCH(name, field, summary)                                                               \
    {                                                                                              \
        name, FLAG_BOOL, AT(field), NULL, summary                                                  \
    }

static const FlagInfo flag_infos[] = {
    HEADING("Running a function", FOR_RUN),
    {"e", FLAG_TEXT, AT(run.entry), "NAME", "The function to run (main)"},
    {"arg", FLAG_WORDS, AT(run.arguments), "VALUE",
     "The next argument: an MLIR literal, or a .npy file"},
    {"result", FLAG_WORDS, AT(run.result_files), "FILE", "Write the next result to a .npy file"},
    {"entry-point-result", FLAG_CHOICE, AT(run.result_kind), "f32|i32|i64|void",
     "The result that the function must have"},
    {"rules", FLAG_WORDS, AT(run.rules), "FILE", "Folds and lowerings for ops with no meaning"},
    {"max-steps", FLAG_NUMBER, AT(run.max_steps), "N", "Stop after N steps (4 billion)"},
    {"max-depth", FLAG_NUMBER, AT(run.max_depth), "N", "Stop at N nested calls (100,000)"},
    {"max-memory", FLAG_NUMBER, AT(run.max_memory), "N", "Stop at N bytes of live values (4 GiB)"},
    {"shared-libs", FLAG_TEXT, AT(run.ignored_text), "LIST",
     "Ignored, as are -O0 to -O3: the print functions are built in"},
    SWITCH("O0", ignored, NULL),
    SWITCH("O1", ignored, NULL),
    SWITCH("O2", ignored, NULL),
    SWITCH("O3", ignored, NULL),

    HEADING("Input and output", FOR_BOTH),
    {"o", FLAG_TEXT, AT(output), "FILE", "Write to FILE, which is replaced only after success"},
    {"dialect", FLAG_WORDS, AT(dialects), "FILE", "Load a dialect file; may be repeated"},
    {"dialect-path", FLAG_WORDS, AT(dialect_path), "DIR",
     "Look for NAME.dialect in DIR; may be repeated"},
    SWITCH("allow-unregistered-dialect", allow_unregistered_dialects,
           "Accept ops of unknown dialects in generic form"),
    SWITCH("allow-unknown-syntax", parse.allow_unknown_syntax,
           "Accept ops of unknown dialects in custom form too"),
    SWITCH("no-implicit-module", parse.no_implicit_module, "Make the one top-level op the root"),
    {"split-input-file", FLAG_MARKER, AT(split_marker), "MARKER",
     "Treat the parts between '" SPLIT_MARKER "' as separate inputs"},
    {"output-split-marker", FLAG_TEXT, AT(output_marker), "LINE",
     "The line between the outputs of those parts"},
    SWITCH("mlir-very-unsafe-disable-verifier-on-parsing", skip_verifier,
           "Print the input unverified; it is still verified before any pass"),

    HEADING("Reading a log of IR dumps", FOR_BOTH),
    SWITCH("log", log.all, "Treat each dump as a separate input, and skip all other text"),
    {"log-after", FLAG_TEXT, AT(log.after), "PASS", "Only the dumps after this pass"},
    {"log-before", FLAG_TEXT, AT(log.before), "PASS", "Only the dumps before this pass"},
    {"log-symbol", FLAG_TEXT, AT(log.symbol), "NAME", "Leave out the dumps of other functions"},
    {"log-run", FLAG_NUMBER, AT(log.run), "N",
     "Of those, only the Nth of each function; -1 for the last"},

    HEADING("Running passes", FOR_BOTH),
    {"pass-pipeline", FLAG_TEXT, AT(pipeline), "TEXT",
     "Run a pipeline, such as 'builtin.module(func.func(cse))'"},
    {"p", FLAG_TEXT, AT(pipeline), "TEXT", "The same as --pass-pipeline"},
    SWITCH("trace-rules", trace_rules, "Make a remark at each op that a rule changes"),
    {"explain-rules", FLAG_FILTER, AT(explained_rule), "NAME",
     "Say why each of your rules, or that one, does not apply"},
    SWITCH("check-passes", check_passes, "Run each function before and after a pass, and compare"),
    SWITCH("verify-each", verify_each, "Verify what each pass changes (on by default)"),
    SWITCH("verify-roundtrip", verify_roundtrip, "Check that the input prints and reads back"),
    SWITCH("mlir-disable-threading", disable_threading, "Use one thread"),
    SWITCH("dump-pass-pipeline", dump_pipeline, "Print the pipeline before it runs"),
    SWITCH("mlir-timing", timing, "Report the time that each pass takes"),
    {"mlir-timing-display", FLAG_CHOICE, AT(timing_display), "tree|list", "The report's layout"},
    {"mlir-output-format", FLAG_CHOICE, AT(timing_format), "text|json", "The report's format"},
    SWITCH("mlir-pass-statistics", statistics, "Report the runs, changes and ops of each pass"),
    {"mlir-pass-statistics-display", FLAG_CHOICE, AT(statistics_display), "pipeline|list",
     "That report's layout"},
    {"mlir-generate-reproducer", FLAG_TEXT, AT(reproducer), "FILE",
     "Write the input with its pipeline to FILE"},
    {"mlir-pass-pipeline-crash-reproducer", FLAG_TEXT, AT(failure_reproducer), "FILE",
     "The same, but only if a pass fails"},
    SWITCH("mlir-pass-pipeline-local-reproducer", local_reproducer,
           "Put only that pass in it, with the IR just before it"),
    SWITCH("run-reproducer", run_reproducer, "Run the pipeline that the input holds"),

    HEADING("Rules", FOR_OPT),
    {"rules", FLAG_RULES, 0, "FILE", "Apply a rules file, in order among the pass flags"},

    HEADING("Diagnostics", FOR_BOTH),
    {"verify-diagnostics", FLAG_MODE, AT(expect), "all|only-expected",
     "Check diagnostics against the input's expected-* comments"},
    {"mlir-diagnostic-verbosity-level", FLAG_CHOICE, AT(verbosity), "errors|warnings|remarks",
     "The least severe diagnostics to show"},
    SWITCH("color", colour, "Colour them (by default on a terminal, unless NO_COLOR is set)"),
    SWITCH("mlir-disable-diagnostic-notes", disable_notes, "Show no notes"),
    SWITCH("mlir-print-op-on-diagnostic", print_op_on_diagnostic,
           "Show the op under its error (on by default)"),

    HEADING("Printing", FOR_OPT),
    SWITCH("mlir-print-op-generic", print.generic, "Print every op in generic form"),
    SWITCH("mlir-print-debuginfo", print.debug_info, "Print locations"),
    SWITCH("mlir-print-local-scope", print.local_scope, "Print no aliases"),
    SWITCH("mlir-print-skip-regions", print.skip_regions, "Print regions as {...}"),
    SWITCH("mlir-print-unique-ssa-ids", print.unique_ssa_ids, "Use no value name twice"),
    SWITCH("mlir-print-value-users", print.value_users, "Note the users of each value"),
    SWITCH("mlir-print-assume-verified", ignored, NULL), /* it only saves mlir-opt some time */
    SWITCH("mlir-pretty-debuginfo", print.pretty_debug_info, "Print locations in a short form"),
    SWITCH("mlir-use-nameloc-as-prefix", print.location_names, "Name values after their locations"),
    {"mlir-elide-resource-strings-if-larger", FLAG_NUMBER, AT(print.elide_resources_above), "N",
     "Leave out resources of more than N characters"},
    {"mlir-elide-elementsattrs-if-larger", FLAG_NUMBER, AT(print.elide_elements_above), "N",
     "Leave out constants of more than N elements"},
    {"mlir-print-elementsattrs-with-hex-if-larger", FLAG_NUMBER, AT(print.hex_elements_above), "N",
     "Print constants of more than N elements in hex (100; -1 for never)"},

    HEADING("Bytecode", FOR_OPT),
    SWITCH("emit-bytecode", emit_bytecode, "Write bytecode, and not text"),
    {"emit-bytecode-version", FLAG_CHOICE, AT(bytecode_version), "0|1|2|3|4|5|6",
     "The version of its format (6)"},
    SWITCH("elide-resource-data-from-bytecode", elide_blobs, "Leave out the blobs of resources"),

    HEADING("IR dumps", FOR_BOTH),
    SWITCH("mlir-print-ir-before-all", dump.before_all, "Dump the IR before each pass"),
    SWITCH("mlir-print-ir-after-all", dump.after_all, "Dump the IR after each pass"),
    {"mlir-print-ir-before", FLAG_PASSES, AT(dump.before), "PASS,...", "Dump before these passes"},
    {"mlir-print-ir-after", FLAG_PASSES, AT(dump.after), "PASS,...", "Dump after these passes"},
    SWITCH("mlir-print-ir-after-change", dump.after_change,
           "Leave out dumps after passes that changed nothing"),
    SWITCH("mlir-print-ir-after-failure", dump.after_failure, "Dump only after a pass that fails"),
    SWITCH("mlir-print-ir-module-scope", dump.module_scope, "Dump the whole module each time"),
    {"mlir-print-ir-tree-dir", FLAG_TEXT, AT(dump.tree_folder), "DIR",
     "Write the dumps to files under DIR"},

    HEADING("Information", FOR_BOTH),
    SWITCH("help", help, "Print this text"),
    SWITCH("h", help, "The same as --help"),
    SWITCH("help-hidden", help, NULL),
    SWITCH("help-list", help, NULL),
    SWITCH("help-list-hidden", help, NULL),
    SWITCH("version", version, "Print the version"),
    SWITCH("list-passes", list_passes, "List the passes and their options"),
    SWITCH("show-dialects", show_dialects, "List the dialects"),
    {0},
};

const FlagInfo *flag_next(Tool tool, const FlagInfo *flag)
{
    flag = flag ? flag + 1 : flag_infos;
    while (flag->name && flag->kind == FLAG_HEADING && !(flag->offset & tool))
        do
            flag++;
        while (flag->name && flag->kind != FLAG_HEADING);
    return flag->name ? flag : NULL;
}

typedef struct CommandLine {
    Flags *flags;
    Arena *arena;
    Words words;
    size_t next;
} CommandLine;

#define fail_usage(line, ...) fail_at((line)->arena->ctx, LOC_NONE, __VA_ARGS__)

/* Response files */

enum { MOST_RESPONSE_FILES = 1000 };

static bool is_space(char c)
{
    return c && strchr(" \t\r\n", c);
}

/* Quotes and backslashes are read as a shell reads them. */
static const char *read_word(Arena *arena, const char **cursor)
{
    Buffer word = buffer_growing(arena);
    const char *at = *cursor;
    for (char quote = 0; *at && (quote || !is_space(*at)); at++) {
        if (*at == '\\' && at[1] && quote != '\'')
            put_char(&word, *++at);
        else if (*at == quote)
            quote = 0;
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
        else
            put_char(&word, *at);
    }
    *cursor = at;
    return buffer_text(&word).data;
}

/* `files` counts the response files read so far, to stop one that names itself. */
UNWINDS static void add_word(CommandLine *line, const char *word, size_t *files)
{
    if (word[0] != '@') {
        vec_push(line->arena, &line->words, word);
        return;
    }
    if (++*files > MOST_RESPONSE_FILES)
        fail_usage(line, "'%s' exceeds the limit of %d response files", word, MOST_RESPONSE_FILES);
    for (const char *at = input_read(line->arena, word + 1).text.data; *at;) {
        if (is_space(*at))
            at++;
        else
            add_word(line, read_word(line->arena, &at), files);
    }
}

/* Values */

static const char *required_value(CommandLine *line, const FlagInfo *flag, const char *value)
{
    if (!value && line->next == line->words.count)
        fail_usage(line, "the flag '%s%s' needs a value", flag->name[1] ? "--" : "-", flag->name);
    return value ? value : line->words.items[line->next++];
}

static _Noreturn void fail_value(CommandLine *line, const FlagInfo *flag, const char *wanted,
                                 const char *value)
{
    fail_usage(line, "the flag '--%s' takes %s, not '%s'", flag->name, wanted, value);
}

UNWINDS static int read_choice(CommandLine *line, const FlagInfo *flag, const char *value)
{
    int number = 1;
    for (const char *choice = flag->value; *choice; number++) {
        size_t size = strcspn(choice, "|");
        if (!value || str_is((Str){choice, size}, value))
            return number;
        choice += size + (choice[size] == '|');
    }
    fail_value(line, flag, flag->value, value);
}

/* `value` is what follows `=`, or NULL. */
UNWINDS static void set_flag(CommandLine *line, const FlagInfo *flag, const char *value)
{
    void *field = (char *)line->flags + flag->offset;
    if (flag->kind != FLAG_BOOL && flag->kind != FLAG_MARKER && flag->kind != FLAG_FILTER &&
        flag->kind != FLAG_MODE)
        value = required_value(line, flag, value);
    switch (flag->kind) {
    case FLAG_BOOL:
        if (!read_bool(str(value && *value ? value : "true"), field))
            fail_value(line, flag, "true or false", value);
        break;
    case FLAG_NUMBER:
        if (!read_int(str(value), field) || *(int64_t *)field < -1)
            fail_value(line, flag, "a count", value);
        break;
    case FLAG_MARKER: *(const char **)field = value && *value ? value : SPLIT_MARKER; break;
    case FLAG_FILTER: *(const char **)field = value ? value : ""; break;
    case FLAG_MODE:
    case FLAG_CHOICE: *(int *)field = read_choice(line, flag, value); break;
    case FLAG_PASSES:
    case FLAG_WORDS: vec_push(line->arena, (Words *)field, value); break;
    case FLAG_RULES:
        vec_push(line->arena, &line->flags->pass_words, (PassWord){NULL, value});
        break;
    default: *(const char **)field = value;
    }
}

/* Flags */

Str flag_name(const char *word)
{
    const char *start = word + (word[1] == '-' ? 2 : 1);
    return (Str){start, strcspn(start, "=")};
}

UNWINDS static void read_flag(CommandLine *line, const char *word)
{
    Str name = flag_name(word);
    const char *value = name.data[name.size] ? name.data + name.size + 1 : NULL;
    for_each_flag(flag, line->flags->tool)
    {
        if (flag->kind != FLAG_HEADING && str_is(name, flag->name)) {
            set_flag(line, flag, value);
            return;
        }
    }
    vec_push(line->arena, &line->flags->pass_words, (PassWord){word, value ? value : ""});
}

UNWINDS static void read_words(CommandLine *line)
{
    bool flags_ended = false;
    while (line->next < line->words.count) {
        const char *word = line->words.items[line->next++];
        if (!flags_ended && strcmp(word, "--") == 0)
            flags_ended = true;
        else if (!flags_ended && word[0] == '-' && word[1])
            read_flag(line, word);
        else if (line->flags->input)
            fail_usage(line, "more than one input: '%s' and '%s'", line->flags->input, word);
        else
            line->flags->input = word;
    }
}

const char *program_name(Tool tool, int argc, char *const *argv)
{
    return argc ? basename(argv[0]) : tool == FOR_RUN ? "pith-run" : "pith-opt";
}

static bool terminal_wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(refusal && *refusal) && terminal && strcmp(terminal, "dumb") != 0 &&
           isatty(STDERR_FILENO);
}

void flags_parse(Flags *flags, Tool tool, Arena *arena, int argc, char *const *argv)
{
    CommandLine line = {flags, arena, {0}, 0};
    size_t files = 0;
    *flags = (Flags){.tool = tool,
                     .program = program_name(tool, argc, argv),
                     .output = "-",
                     .output_marker = SPLIT_MARKER,
                     .verify_each = true,
                     .verbosity = SHOW_REMARKS,
                     .print_op_on_diagnostic = true,
                     .colour = terminal_wants_colour(),
                     .print = PRINT_DEFAULTS,
                     .run = {"main", .max_steps = (int64_t)DEFAULT_RUN_LIMITS.steps,
                             .max_depth = (int64_t)DEFAULT_RUN_LIMITS.depth,
                             .max_memory = (int64_t)DEFAULT_RUN_LIMITS.memory}};
    for (int i = 1; i < argc; i++)
        add_word(&line, argv[i], &files);
    read_words(&line);
    if (!flags->input)
        flags->input = "-";
}
