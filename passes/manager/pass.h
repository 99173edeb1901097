/* pass.h: what a pass declares, and what it may use while it runs.
 *
 * A pass is a file that defines `const PassInfo pass_NAME`; the build finds it. */
#ifndef PITH_PASSES_MANAGER_PASS_H
#define PITH_PASSES_MANAGER_PASS_H

#include "ir/ops/dominance.h"
#include "ir/ops/marks.h"
#include "ir/ops/symbol.h"
#include "passes/rewrite/rewriter.h"

typedef struct Pass Pass;
typedef struct Pipeline Pipeline;

typedef enum { OPTION_BOOL, OPTION_INT, OPTION_STRING, OPTION_LIST } OptionKind;

typedef struct PassOption {
    const char *name;
    OptionKind kind;
    const char *default_value; /* as a user would write it */
    const char *summary;
} PassOption;

enum {
    ANALYSIS_DOMINANCE = 1,
    ANALYSIS_SYMBOLS = 2,
    /* The isolated ops inside the root are as they were, but for those given to pass_changed. */
    ANALYSIS_VERIFIED = 4,
};

typedef struct PassInfo {
    const char *name;
    const char *other_name; /* such as the one with `tf-` in front; may be NULL */
    const char *title;      /* in IR dumps and timings, such as "CSE" */
    const char *summary;
    const char *anchor;        /* the only op it runs on; NULL for any */
    bool is_from_host;         /* the host's pass, so a user may redeclare that op */
    const PassOption *options; /* ends in `{0}`; may be NULL */
    unsigned preserves;        /* analyses that still hold after it has changed the IR */
    unsigned marks;            /* those that it uses itself: see ir/ops/marks.h */
    bool uses_callers;         /* it may fit a private function to the calls that there are */
    bool serial;               /* it never runs on several roots in parallel */
    /* Whether it is serial this time, where the roots are or lie in symbol tables of their own if
     * `in_own_tables`. May be NULL. */
    bool (*takes_turns)(Context *ctx, const struct PassInfo *info, bool in_own_tables);
    /* Runs once before the pipeline does, and may set `pass->state`. May be NULL. */
    Status (*prepare)(Pass *pass);
    /* In place of `run`, for a name that stands for other passes: adds them with pass_add_steps. */
    void (*expand)(Pass *pass, Pipeline *pipeline);
    /* May be called for several roots in parallel. Like `prepare`, it may also unwind. */
    Status (*run)(Pass *pass, Op *root);
    /* Whether the pass would leave this op itself alone, and only work inside it. If that holds for
     * every op in a root, and none has an operand or a result, the isolated ones become roots
     * themselves. May be NULL. */
    bool (*only_enters)(Pass *pass, const Op *op);
} PassInfo;

struct Pass {
    Context *ctx;
    Arena *scratch; /* emptied when `run` returns; in `prepare`, it lasts as long as `state` */
    Rewriter *rewriter;
    const PassInfo *info;
    void *state;
    struct Step *step;   /* these two belong to the pass manager */
    struct Frame *frame; /* NULL in `prepare` */
};

/* It is an error if the pass declares no option of that name and kind. */
UNWINDS bool pass_bool(const Pass *pass, const char *option);
UNWINDS int64_t pass_int(const Pass *pass, const char *option);
UNWINDS const char *pass_string(const Pass *pass, const char *option);
/* String attributes. */
UNWINDS Attrs pass_list(const Pass *pass, const char *option);

/* Cached from pass to pass until one changes the IR without preserving them. */
Dominance *pass_dominance(Pass *pass);
Symbols *pass_symbols(Pass *pass);
/* For a `serial` pass: an index for the tables outside its root, which its runs on other roots
 * share. The pass tells it if the root gets another name. NULL for the outermost root. */
Symbols *pass_symbols_around(Pass *pass);

/* For a pass that preserves ANALYSIS_VERIFIED: the op, or something in it, has changed. */
void pass_changed(Pass *pass, Op *op);

/* In `prepare`: with these options, the pass is as if it were `serial`. */
void pass_make_serial(Pass *pass);
/* Writes a report that is no diagnostic, such as statistics. Only for a `serial` pass. */
UNWINDS void pass_log(Pass *pass, Str text);

/* `run` and `only_enters` for a pass whose `state` is a Greedy: see passes/rewrite/greedy.h. */
UNWINDS Status greedy_pass_run(Pass *pass, Op *root);
bool greedy_pass_only_enters(Pass *pass, const Op *op);

/* Runs one stage of the pass on its root, which is split if the stage only enters it. Nothing is
 * verified. Afterwards the pass's own rewriter has no symbols. */
UNWINDS Status pass_run_stage(Pass *pass, const PassInfo *stage, void *state);

/* A pass may run others, as the inliner does. Parse in `prepare`: NULL after reporting an error.
 * The text is a list of passes, with no anchor around it. */
Pipeline *pass_parse_pipeline(Pass *pass, Str text);
Status pass_run_pipeline(Pass *pass, const Pipeline *pipeline, Op *root);
/* In `expand`: appends such a list. A mistake in it is reported at `loc`. */
UNWINDS void pass_add_steps(Pass *pass, Pipeline *pipeline, Str text, Loc loc);

#endif
