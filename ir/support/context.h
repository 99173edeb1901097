/* context.h: all the state of the library, and how errors unwind.
 *
 * A Context belongs to one thread. Work that runs in parallel gets forks of it, which have
 * their own arenas and share the interned attributes and the dialects. */
#ifndef PITH_IR_SUPPORT_CONTEXT_H
#define PITH_IR_SUPPORT_CONTEXT_H

#include "ir/support/diagnostic.h"
#include "ir/support/huge_pages.h"
#include "ir/support/map.h"
#include "ir/support/memo.h"
#include "ir/support/vec.h"
#include <pthread.h>

enum { MOST_THREADS = 16 };

/* Like realloc; a new size of 0 frees. */
typedef void *Allocator(void *user, void *old, size_t old_size, size_t new_size);

/* What ir/ needs from grammar/ and language/, which it may not include. See dialects_init. */
typedef struct Services {
    /* Registers the dialect, if it is bundled or its file can be found. */
    void (*load_dialect)(Context *ctx, Dialect *dialect);
    /* Fills in `def` if its dialect declares an op of that name. */
    void (*define_op)(Context *ctx, OpDef *def);
    /* NULL if the dialect declares no such type or attribute. */
    const TermDef *(*find_term)(Context *ctx, Dialect *dialect, Str name, bool is_type);
    /* NULL if the op has none. */
    const struct Expr *(*find_meaning)(Context *ctx, const OpDef *def);
    /* See encoding_of. */
    const struct Encoding *(*find_encoding)(Context *ctx, Dialect *dialect, unsigned kind, Str key);
    /* The rest are for messages: the op that a misspelt name may have meant, a term with every
     * alias written out, and an op in generic form. */
    Suggestion (*suggest_op)(Context *ctx, Arena *arena, Str name);
    void (*print_attr)(Context *ctx, Buffer *out, Attr attr);
    void (*print_op)(Context *ctx, Buffer *out, const Op *op);
} Services;

/* The properties that symbols and functions have in any dialect. */
typedef enum {
    NAME_SYMBOL,
    NAME_VISIBILITY,
    NAME_FUNCTION_TYPE,
    NAME_ARGUMENT_ATTRS,
    NAME_RESULT_ATTRS,
    COMMON_NAME_COUNT,
} CommonName;

/* Attributes that are asked for too often to be looked up. */
typedef struct Common {
    Type i1, i8, i16, i32, i64, index, f32, f64, none;
    Attr unit, yes, no, empty_dictionary, unknown_location;
    Attr first_dims[4]; /* of affine expressions */
    Attr names[COMMON_NAME_COUNT];
} Common;

/* What the forks of a context share. While forks exist, change it only under context_lock. */
typedef struct Shared {
    Allocator *allocate;
    void *allocator_user;
    HugePages huge_pages; /* the user of the default allocator */
    /* HUGE_PAGE, so that an allocator can give a slab one. Where all memory is in such pages
     * already, LAST_SMALL_SLAB leaves less of it unused. */
    size_t largest_slab;
    Services services;
    const struct Bundle *bundle;    /* the dialect files, rules and hooks linked in */
    const struct HookEntry **hooks; /* belongs to hook.c */
    struct Interner *interner;
    Common common;
    Table dialects; /* name to Dialect, registered or not; NULL if it failed to load */
    Table ops;      /* full name to OpDef, registered or not */
    /* Each of these is made on first use, by the file that defines it. */
    struct Library *library;
    _Atomic(struct RuleLibrary *) rules;
    Vec(const struct PassInfo *) host_passes;
    Vec(const struct Hook *) host_hooks;
    Table rule_passes; /* name to the PassInfo of a bundled pass of rules */
    Table texts;       /* file name to Str, for each dialect or rule file that has been read */
    Attr *files;       /* the inputs that packed locations refer to */
    struct Verdicts *verdicts[MOST_THREADS]; /* belongs to verdict.c */
    struct RuleLog *rule_log;                /* while passes are checked, or NULL */
    bool allow_unregistered_dialects;
    bool print_op_on_diagnostic;
    bool trace_rules;           /* a remark for each rule that fires */
    const char *explained_rule; /* a remark for each failure of it; empty for all, NULL for none */
    unsigned thread_limit;      /* 1 keeps all work on the calling thread */
    bool has_serial_hook;       /* so does a hook of the host that is not thread-safe */
    bool may_recycle_ops;       /* nothing outside a pass holds an op that it has erased */
    bool forked;
    bool allocate_separately; /* arenas share no slabs, so that tools see every allocation */
    _Atomic(struct Memo *) memos[MEMO_KIND_COUNT];
    LineGap before_counts;
    uint32_t file_count, op_def_count;
    _Atomic int64_t distinct_count;
    LineGap before_lock;
    pthread_mutex_t mutex;
    _Atomic bool is_locked; /* only a hint, for those who wait */
    LineGap after_lock;
} Shared;

/* Caches that each thread has for itself, so that a hit takes no lock. */
typedef struct Memos {
    unsigned constraint_misses;
    unsigned unremembered_count; /* belongs to verdict.c */
    struct PassedClause {
        const struct Requirement *clause;
        Attr properties;
    } passed_clauses[64]; /* belongs to verify/check.c */
} Memos;

struct Context {
    Shared *shared;
    Arena *lasting; /* lives as long as the context; while forks exist, only under context_lock */
    Arena *ir;      /* the arena of the module being worked on: new ops and blocks go here */
    Arena *terms;   /* for new terms: `lasting`, or in a fork an arena that joins it later */
    uint32_t next_term_id, next_term_place; /* these two belong to interner.c */
    DiagnosticHandler *handler;             /* NULL drops all diagnostics */
    void *handler_user;
    bool parent_drops; /* of a fork: its diagnostics are kept only to be counted */
    size_t error_count, failed_allocations;
    Loc blame; /* where a limit or a lack of memory is reported; long jobs keep it current */
    struct Guard *guard;
    unsigned thread_index; /* below MOST_THREADS, and unique among the threads at work */
    struct Worker *worker; /* belongs to parallel.c */
    Arena *open_scratch, *spare_scratch;
    size_t scratch_serial;
    unsigned lock_depth;
    unsigned reserved_marks;                    /* see ir/ops/marks.h */
    unsigned asked_levels;                      /* see language/trait.c */
    const struct Hook *called_hook;             /* for a callback that serves several hooks */
    const struct CalleeEffects *callee_effects; /* while passes run, or NULL */
    Memos memos;
    Arena own_arena; /* `lasting`, or in a fork `ir` */
};

/* NULL if memory runs out. A NULL allocator means the C library's. The context has no terms and no
 * dialects until terms_init and dialects_init. */
Context *context_create(Allocator *allocate, void *user);
void context_destroy(Context *ctx);

/* For parallel.c. NULL if memory runs out. Joining hands the fork's IR over to `ctx`, and frees the
 * fork. */
Context *context_fork(Context *ctx);
void context_join(Context *ctx, Context *fork);

/* Runs `job`, and returns false if it unwound. Every entry into the library goes through this. */
Status context_protect(Context *ctx, void (*job)(Context *ctx, void *data), void *data);
/* The same, with all diagnostics dropped. */
bool protect_quietly(Context *ctx, void (*job)(Context *ctx, void *data), void *data);
/* Leaves the innermost protected call. An error must have been reported. */
_Noreturn void context_unwind(Context *ctx);
/* Reports an error and unwinds. */
_Noreturn void fail_at(Context *ctx, Loc loc, const char *format, ...) PRINTF_LIKE(3);
_Noreturn void fail_out_of_memory(Context *ctx);

/* The lock may be taken again by its holder. It costs nothing without forks; unwinding frees it. */
void context_lock(Context *ctx);
void context_unlock(Context *ctx);

#define common(ctx) (&(ctx)->shared->common)

#endif
