/* pick.c: filter the dumps by pass, then by symbol, then by run. No dump is parsed for that. */
#include "driver/pick.h"
#include "grammar/parse/log.h"

typedef Vec(Dump) Dumps;

typedef struct RunCount {
    int64_t total, seen;
} RunCount;

bool log_is_input(const LogFlags *flags)
{
    return flags->all || flags->before || flags->after || flags->symbol || flags->run;
}

static bool is_of_pass(const LogFlags *flags, const Dump *dump)
{
    const char *name = dump->is_before ? flags->before : flags->after;
    if (!flags->before && !flags->after)
        return true;
    return name && (str_is(dump->pass, name) || str_is(dump->title, name));
}

/* A pass on a module is a pass on each function in it. */
static bool is_of_symbol(const LogFlags *flags, const Dump *dump)
{
    return !flags->symbol || dump->is_of_module ||
           str_is(dump->symbol, flags->symbol + (*flags->symbol == '@'));
}

/* Runs are counted for each symbol, and for the dumps before and after passes apart. */
static RunCount *count_for(Arena *arena, Table tables[2], const Dump *dump)
{
    void **slot = table_slot(arena, &tables[dump->is_before], dump->symbol);
    if (!*slot)
        *slot = arena_new(arena, RunCount);
    return *slot;
}

/* The passes that have dumps on the side that was asked for, each once. */
static const char *passes_in(Arena *arena, const LogFlags *flags, Source log)
{
    Buffer names = buffer_growing(arena);
    Table listed = {0};
    for (Dump dump; log_next_dump(&log, &dump);) {
        Str name = dump.pass.size ? dump.pass : dump.title;
        if ((dump.is_before ? flags->before : flags->after) && !table_get(&listed, name)) {
            put_format(&names, "%s%.*s", names.next != names.start ? ", " : "", STR_ARGS(name));
            table_put(arena, &listed, name, name.data);
        }
    }
    return buffer_text(&names).size ? buffer_text(&names).data : "no pass";
}

static _Noreturn void fail_to_pick(Arena *arena, const LogFlags *flags, Source log, bool has_pass)
{
    Context *ctx = arena->ctx;
    const char *side = flags->after ? "after" : "before";
    Loc loc = loc_position(ctx, source_file(ctx, log.name), 1, 1);
    if (!log_next_dump(&(Source){.text = log.text}, &(Dump){0}))
        fail_at(ctx, loc, "the input holds no IR dump");
    if (has_pass)
        fail_at(ctx, loc, "no dump in the log fits --log-symbol and --log-run");
    fail_at(ctx, loc, "the log has no dump %s '%s'; it has dumps %s %s", side,
            flags->after ? flags->after : flags->before, side, passes_in(arena, flags, log));
}

Sources pick_dumps(Arena *arena, const LogFlags *flags, Source log)
{
    Dumps dumps = {0};
    Table counts[2] = {{0}};
    bool has_pass = false;
    Source rest = log = source_as_text(arena->ctx, &log);
    for (Dump dump; log_next_dump(&rest, &dump);) {
        has_pass |= is_of_pass(flags, &dump);
        if (is_of_pass(flags, &dump) && is_of_symbol(flags, &dump)) {
            vec_push(arena, &dumps, dump);
            count_for(arena, counts, &dump)->total++;
        }
    }
    Sources picked = {0};
    for_each_item(dump, &dumps) {
        RunCount *count = count_for(arena, counts, dump);
        if (!flags->run || ++count->seen == (flags->run < 0 ? count->total : flags->run))
            vec_push(arena, &picked, dump->source);
    }
    if (!picked.count)
        fail_to_pick(arena, flags, log, has_pass);
    return picked;
}

void suggest_log_flags(Context *ctx, Source input)
{
    Dump first, second;
    if (log_next_dump(&input, &first) && log_next_dump(&input, &second))
        note_at(ctx, LOC_NONE, "the input is a log of IR dumps: try --log or --log-after=PASS");
}
