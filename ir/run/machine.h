/* machine.h: the interpreter, as its users see it.
 *
 * A function is compiled to instructions when it is first called. What an op computes comes from
 * its meaning, and control flow from its traits, so nothing in this folder names a dialect. */
#ifndef PITH_IR_RUN_MACHINE_H
#define PITH_IR_RUN_MACHINE_H

#include "ir/expr/meaning.h"
#include "ir/support/buffer.h"

typedef struct Array Array;
typedef struct Instr Instr;
typedef struct Storage Storage;

typedef struct RunLimits {
    uint64_t steps;  /* a step is about one op on a scalar, or one element of a larger value */
    uint64_t depth;  /* of calls */
    uint64_t memory; /* bytes of live values */
} RunLimits;

#define DEFAULT_RUN_LIMITS ((RunLimits){UINT64_C(4000000000), 100000, UINT64_C(4) << 30})

typedef enum {
    RUN_FINISHED,
    RUN_FAILED,      /* the program says so, as by an assertion */
    RUN_UNDEFINED,   /* undefined behaviour */
    RUN_UNSUPPORTED, /* an op that cannot be run */
    RUN_PAST_LIMIT,
} Ending;

typedef struct MachineOptions {
    RunLimits limits;
    /* Wherever the program leaves a result open, as fast-math does, give poison. Then whatever is
     * still defined is the same under every correct compiler. */
    bool lenient;
    Buffer *output;
    Symbols *symbols; /* may be NULL */
    /* A copy of a symbol that is not in its table, and the symbol whose place it takes; or NULL. */
    const Op *stand_in, *replaced;
    /* For an op that has no meaning; may be NULL. As op_fold, with a constant for each operand. */
    bool (*fold)(Arena *arena, const Op *op, const Attr *constants, Folded *results);
    /* Make floats without kernels. That is slow, but the processor does not choose a NaN's bits. */
    bool soft_floats;
} MachineOptions;

/* Why a run stopped. It lasts until the machine is reset. */
typedef struct Stop {
    Ending ending;
    const char *message;
    const Op *op;
    Vec(const Op *) calls; /* the innermost first */
} Stop;

/* A variable of the whole program, once a run has used it. */
typedef struct Global {
    const Op *op;
    Array *value;
} Global;

enum { SIZE_CLASSES = 15 };

typedef struct Machine {
    Context *ctx;
    MachineOptions options;
    Arena *code_arena;
    Map functions, bodies; /* from an op to its Function; from a region to its Body */

    /* The rest belongs to one run. */
    struct RunState {
        char *cells; /* the registers of the current frame */
        int64_t steps_left;
        struct Frame *frame;
        const Op *op;      /* the last one that could stop the run */
        const Instr *exit; /* the one that last left a body or a function */
        Ints point;        /* of the innermost sweep */
        Datum enclosing;   /* the operands of the innermost op that called one of its regions */
        const char *stack_base;
        uint64_t memory_used;
        uint64_t pages_used; /* by storage_address */
        size_t free_count;   /* of storage that arrays still refer to */
        void *free_blocks[SIZE_CLASSES];
        Vec(Array *) temporaries;
        Vec(Storage *) stack_storage;
        Vec(Global *) globals;
        Map global_of;
        Stop stop;
    } run;
    Arena *heap;
    Array *poison; /* stands for a value of any type that is poison as a whole */
} Machine;

Machine *machine_open(Context *ctx, const MachineOptions *options);
void machine_close(Machine *m);
/* Forgets all values and renews the limits. The compiled code stays. */
void machine_reset(Machine *m);
/* Runs `job`, inside which alone the machine may be used. Unless it has finished, `run.stop` says
 * why, and nothing has been reported. */
UNWINDS Ending machine_run(Machine *m, void (*job)(Machine *m, void *data), void *data);
/* Reports `run.stop` as an error, with a note for each call. */
Status machine_report(Machine *m);
/* Such as "undefined behaviour: division by zero". */
const char *stop_text(Arena *arena, const Stop *stop);

/* Whether its meaning or its traits say what it does, so that it needs no fold. */
bool op_def_can_run(Context *ctx, const OpDef *def);

/* Inside a job. Values are as in a meaning: see execution.h. */

/* Takes and gives a list. */
Datum machine_call(Machine *m, Arena *arena, const Op *function, Datum arguments);
/* What the meaning of one op gives. It must be the last thing that the machine runs. */
Datum machine_evaluate(Machine *m, Arena *arena, const Op *op, Datum operands);
/* The variable that a symbol op stands for. At first it holds the op's meaning. */
Global *machine_global(Machine *m, const Op *symbol);
/* The symbol that `user` names; it stops the run if there is none. */
const Op *machine_lookup(Machine *m, const Op *user, Attr reference);

/* Ends the run at `run.op`. */
_Noreturn void machine_stop(Machine *m, Ending ending, const char *format, ...) PRINTF_LIKE(3);
_Noreturn void machine_out_of_steps(Machine *m);

/* Call it before the work. */
static inline void machine_spend(Machine *m, uint64_t steps)
{
    if (unlikely(steps > (uint64_t)m->run.steps_left))
        machine_out_of_steps(m);
    m->run.steps_left -= (int64_t)steps;
}

/* heap.c: memory that counts toward the limit. */
void *heap_allocate(Machine *m, size_t size);
void heap_free(Machine *m, void *memory, size_t size);

#endif
