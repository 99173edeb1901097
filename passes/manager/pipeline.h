/* pipeline.h: build a tree of passes from text or flags, and run it. */
#ifndef PITH_PASSES_MANAGER_PIPELINE_H
#define PITH_PASSES_MANAGER_PIPELINE_H

#include "ir/support/buffer.h"
#include "language/rule_set.h"
#include "passes/manager/pass.h"

/* A pass with its options, or else a pipeline for the ops directly inside the root. */
typedef struct Step {
    const PassInfo *info;
    Attr *options; /* one for each that `info` declares */
    void *state;
    Vec(Pipeline *) inner;        /* the nested pipeline, or those that the pass runs itself */
    bool is_serial;               /* as PassInfo.serial, for these options */
    unsigned depth;               /* of the pipeline that holds it */
    struct Step *origin;          /* the pass whose text named this one, or NULL */
    unsigned named;               /* passes that came from its text, directly or not */
    _Atomic uint64_t nanoseconds; /* summed over all roots */
} Step;

struct Pipeline {
    Arena *arena;
    Attr anchor;   /* the name of the ops that it runs on; NULL for any */
    bool implicit; /* made for a pass flag: it runs on the root itself if that is its anchor */
    unsigned depth;
    Vec(Step *) steps;
};

typedef Vec(const PassInfo *) PassInfoVec;

/* The bundled passes and the host's. */
extern const PassInfo *const bundled_passes[];
/* `info` must last as long as the context. False after reporting that a name is taken. */
Status pass_register(Context *ctx, const PassInfo *info);
/* NULL if there is none. */
const PassInfo *pass_named(Context *ctx, Str name);
/* rule_pass.c */
const PassInfo *rule_pass_create(Context *ctx, const struct PassDef *def);
/* Registers those that a user's file declares. */
Status register_rule_passes(Context *ctx, const struct RuleSet *file);
/* Sorted by name. */
PassInfoVec passes_known(Context *ctx, Arena *arena);
void suggest_pass(Context *ctx, Arena *arena, Suggestion *suggestion);

/* Building. */

/* `anchor` is an op's name, or "any". */
Pipeline *pipeline_create(Arena *arena, Str anchor);
/* `anchor(item, ...)`. */
UNWINDS Pipeline *pipeline_parse(Arena *arena, Str text);
/* Appends as a pass flag does: a pass with another anchor goes into a nested pipeline. */
UNWINDS void pipeline_append(Pipeline *pipeline, const PassInfo *info, Attr *options);

/* The default values, changed by `name=value name=value`. */
UNWINDS Attr *options_parse(Arena *arena, const PassInfo *info, Str text);
/* Sets an option to exactly this text. */
UNWINDS void options_set(Arena *arena, const PassInfo *info, Attr *options, Str name, Str value);
void options_print(Buffer *out, const PassInfo *info, const Attr *options);
/* The first of `stops` that is outside quotes and braces, or the end. NULL if one is left open. */
const char *skip_balanced(Str text, const char *stops);
/* Takes true, TRUE, True, 1 and their opposites. */
bool read_bool(Str text, bool *value);
bool read_int(Str text, int64_t *value);

/* As text that pipeline_parse reads, on one line or a step a line. */
void pipeline_print(Buffer *out, const Pipeline *pipeline, bool indented);

/* Running */

typedef enum { MOMENT_BEFORE, MOMENT_UNCHANGED, MOMENT_CHANGED, MOMENT_FAILED } Moment;

typedef struct RunOptions {
    bool verify_each;
    bool name_failures; /* add a note that says which pass failed */
    bool timing;        /* fill in each step's `nanoseconds` */
    /* Called around each pass, if not NULL. All passes then run on the calling thread. */
    void (*observe)(void *user, const Step *step, Op *root, Moment moment);
    void *observer;
    Sink *log; /* for pass_log; may be NULL */
    void *log_user;
    /* If not NULL, each pass is checked by running what it changes, all on the calling thread. */
    struct CheckTally *tally;
    _Atomic bool *has_begun; /* set before the first pass runs; may be NULL */
} RunOptions;

/* The root must be valid IR. */
Status pipeline_run(Context *ctx, const Pipeline *pipeline, Op *root, const RunOptions *options);

#endif
