/* code.h: compiled functions, and the compiler that makes them.
 *
 * Each value has a register in its function's frame. An instruction is a small C function that ends
 * by calling the next, which the C compiler turns into a jump. One that jumps returns its target to
 * the loop in code_run instead, which counts the steps. So the C stack stays flat in any build. */
#ifndef PITH_IR_RUN_CODE_H
#define PITH_IR_RUN_CODE_H

#include "ir/run/array.h"

typedef struct Compiler Compiler;

typedef enum {
    HOLDS_NUMBER, /* also for a tensor or a vector of rank 0 */
    HOLDS_ARRAY,  /* also for a tuple */
    HOLDS_ATTR,   /* a value of any other type is a constant that can only be passed on */
} Holding;

typedef struct Register {
    Type type;
    uint32_t offset; /* of its Cell in the frame */
    Holding holding : 8;
    bool is_last_use; /* nothing reads it later, so its array may be taken out */
} Register;

typedef struct Registers {
    Register *items;
    size_t count;
} Registers;

typedef const Instr *Handler(const Instr *i, char *cells, Machine *m);

typedef enum {
    INSTR_PLAIN,
    INSTR_PRIMITIVE, /* `data` is an Operation */
    INSTR_JUMP,      /* its handler returns */
} InstrKind;

/* What a primitive on machine words needs to know of its types. */
typedef struct WordFormat {
    uint64_t mask; /* the bits of the result */
    uint8_t shift; /* 64 less the width of the operands */
    uint8_t detail, flags;
    uint8_t from, to; /* FloatKind */
} WordFormat;

struct Instr {
    Handler *run;
    uint32_t to, a, b, c; /* offsets of cells */
    int32_t jump;         /* a Label while compiling, then the distance to it */
    uint16_t cost;        /* steps from here up to the next jump */
    uint8_t kind;
    WordFormat word;
    const void *data;
    const Op *op;
};

#define cell_at(offset) ((Cell *)(void *)(cells + (offset)))
#define NEXT_INSTR (i[1].run(i + 1, cells, m))

/* A region that run-time code can call, in the frame of its function. */
typedef struct Body {
    const Instr *entry;
    Registers arguments;
} Body;

/* The `data` of an instruction that leaves a body or a function. Its `op` is the terminator. */
typedef Registers Exit;

typedef struct Function {
    Body body;
    const char *cells; /* a new frame, with the constants in it */
    size_t frame_size;
    Vec(uint32_t) arrays; /* the offsets of those registers */
} Function;

typedef struct Frame {
    struct Frame *caller;
    const Function *function;
    const Op *call;
    const Instr *site; /* NULL if C code waits for the results */
    size_t depth, stack_storage_count;
    Cell cells[];
} Frame;

/* registers.c */

Holding holding_of(Type type);
/* As a meaning sees it. A tuple is a list, which lies in the arena. */
Datum register_read(Machine *m, Arena *arena, char *cells, Register from);
Datum registers_read(Machine *m, Arena *arena, char *cells, Registers from);
/* These stop the run unless the value suits the register's type. */
void register_write(Machine *m, char *cells, Register to, Datum value);
void registers_write(Machine *m, char *cells, Registers to, Datum list);
void register_move(Machine *m, char *to_cells, Register to, char *from_cells, Register from);
void cell_release(Cell *cell);

/* call.c */

/* Runs from there until an instruction leaves, which is then `run.exit`. */
void code_run(Machine *m, const Instr *entry);
/* For a region of the op that is running, or of a terminator inside that. */
const Body *body_of(Machine *m, const Region *region);
/* Takes and gives a list. */
Datum body_call(Machine *m, Arena *arena, const Body *body, Datum arguments);
Handler leave_body, leave_function;
/* For an op with the trait Call. */
void compile_call(Compiler *c, const Op *op);

/* compile.c */

typedef uint32_t Label;

struct Compiler {
    Machine *m;
    Arena *arena; /* for what the code does not keep */
    Function *function;
    const Op *op; /* the one being compiled */
    Vec(Instr) code;
    Vec(uint32_t) labels;
    Vec(char) cells;
    Map registers, blocks;   /* from a value to its Register; from a block to its Label, plus one */
    Map last_uses, releases; /* see liveness.c */
    Vec(struct PendingBody) bodies;
    size_t region_count; /* compiled so far */
};

/* Compiles what follows a terminator that has no successors, or the end of a block that has no
 * terminator, for which it is given NULL. It ends in a jump. */
typedef struct Leaving {
    void (*compile)(Compiler *c, const Op *terminator, const struct Leaving *leaving);
    const void *data;
} Leaving;

const Function *function_compiled(Machine *m, const Op *op);
/* For an op that runs by itself, and whose regions use no value from outside. */
const Function *regions_compiled(Machine *m, const Op *op);
/* The code starts at the region's entry block. */
void compile_region(Compiler *c, const Region *region, Leaving leaving);
/* Compiles each region of the op as a Body, and jumps over them. */
void compile_bodies(Compiler *c, const Op *op);

Register register_new(Compiler *c, Type type);
Register register_of(Compiler *c, const Value *value);
/* These lists last as long as the code. Only the second knows of last uses. */
Registers registers_of(Compiler *c, Values values);
Registers operand_registers(Compiler *c, const Op *op, Span span);
Registers registers_new(Compiler *c, size_t count);
/* One that holds the number from the start. */
Register register_constant(Compiler *c, const Array *number);
/* Gives a value that an op defines the content of `from`, without a move if that is safe. */
void bind_results(Compiler *c, Values results, Registers from);

Label label_new(Compiler *c);
Label label_of(Compiler *c, const Block *block);
void label_place(Compiler *c, Label label);
void emit(Compiler *c, Instr instr);
/* The next of a straight run, however long that is. */
const Instr *instr_after(const Instr *i);
/* An instruction that stops the run with "cannot run". */
void emit_unsupported(Compiler *c, const char *why);

/* liveness.c */

/* Notes the last uses of an array, and the op after which its register can be released. */
void find_last_uses(Compiler *c, const Value *value);
void emit_releases(Compiler *c, const Op *op);
void emit_release(Compiler *c, Register array);

/* control.c */

void emit_jump(Compiler *c, Label target);
/* If an i1 has that value. Poison is undefined behaviour. */
void emit_jump_if(Compiler *c, Register condition, bool value, Label target);
_Noreturn void stop_on_poison(Machine *m, const Instr *i);
/* As if all at once. */
void emit_moves(Compiler *c, Registers to, Registers from);
/* These compile an op by its traits: Branch; Enters and those that go with it. */
void compile_branch(Compiler *c, const Op *op);
void compile_flow(Compiler *c, const Op *op);

/* kernel.c */

/* Applies a primitive to `count` words from each of `operands`. False if any is undefined. */
typedef bool LaneKernel(WordFormat word, size_t count, uint64_t *to, uint64_t *const *operands);

typedef struct Operation {
    Primitive primitive;
    LaneKernel *lanes; /* NULL unless it runs on machine words */
} Operation;

/* For a primitive that is settled. The instruction keeps `operation`, which this fills in. */
Instr primitive_instr(const Machine *m, Operation *operation, uint32_t to,
                      const uint32_t *operands);
/* The value of a word of that many bits less than 64, read as signed. */
static inline int64_t word_signed(uint64_t bits, unsigned shift)
{
    return (int64_t)(bits << shift) >> shift;
}

#endif
