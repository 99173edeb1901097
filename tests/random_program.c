/* random_program.c: see random_ir.h.
 *
 * An op is written from a pattern. `?i` is a use of a value of kind `i`, `=i` a new result and `:i`
 * a new argument. `<` and `>` are the braces of a region, `{}` is some ops, and `%` starts a name
 * that is local to the pattern. `\` keeps the next character as it is. */
#include "tests/random_ir.h"
#include <string.h>

#define TENSOR "tensor\\<i32\\>"
#define MEMREF "memref\\<i32\\>"

/* i32, i1, index, memref and tensor. */
static const char kinds[] = "ibxmt";
static const char *const type_names[] = {"i32", "i1", "index", "memref<i32>", "tensor<i32>"};

static const char *const flat_ops[] = {
    "=i = arith.constant 0 : i32",
    "=i = arith.constant 1 : i32",
    "=b = arith.constant true",
    "=b = arith.constant false",
    "=x = arith.constant 0 : index",
    "=x = arith.constant 1 : index",
    "=t = arith.constant dense\\<3\\> : " TENSOR,
    "=i = ub.poison : i32",
    "=i = arith.addi ?i, ?i : i32",
    "=i = arith.muli ?i, ?i overflow\\<nsw\\> : i32",
    "=i = arith.divsi ?i, ?i : i32",
    "=i, =b = arith.addui_extended ?i, ?i : i32, i1",
    "=b = arith.cmpi slt, ?i, ?i : i32",
    "=b = arith.xori ?b, ?b : i1",
    "=i = arith.select ?b, ?i, ?i : i32",
    "=x = arith.index_cast ?i : i32 to index",
    "=x = index.add ?x, ?x",
    "=i = math.absi ?i : i32",
    "=m = memref.alloca() : " MEMREF,
    "=m = memref.alloc() : " MEMREF,
    "=i = memref.load ?m[] : " MEMREF,
    "memref.store ?i, ?m[] : " MEMREF,
    "=t = tensor.from_elements ?i : " TENSOR,
    "=i = tensor.extract ?t[] : " TENSOR,
    "=t = stablehlo.add ?t, ?t : " TENSOR,
    "=t = \"tf.Identity\"(?t) : (" TENSOR ") -\\> " TENSOR,
    "=x = builtin.unrealized_conversion_cast ?i : i32 to index",
    "=i = builtin.unrealized_conversion_cast ?x : index to i32",
    "cf.assert ?b, \"no\"",
    "\"t.use\"(?i, ?t) : (i32, " TENSOR ") -\\> ()",
    "=i = \"t.def\"() : () -\\> i32",
    "\"t.name\"() \\{f \\= @f1\\} : () -\\> ()",
};

static const char *const nesting_ops[] = {
    "scf.if ?b <{}>",
    "=i, =i = scf.if ?b -\\> (i32, i32) <{} scf.yield ?i, ?i : i32, i32> else <{} scf.yield ?i, ?i "
    ": "
    "i32, i32>",
    "=i, =i = scf.for :x = ?x to ?x step ?x iter_args(:i = ?i, :i = ?i) -\\> (i32, i32) <{} "
    "scf.yield ?i, ?i : i32, i32>",
    "=i, =b = scf.while (:i = ?i, :i = ?i) : (i32, i32) -\\> (i32, i1) <{} scf.condition(?b) ?i, "
    "?b "
    ": i32, i1> do <^bb0(:i: i32, :b: i1): {} scf.yield ?i, ?i : i32, i32>",
    "=i = scf.index_switch ?x -\\> i32 case 1 <{} scf.yield ?i : i32> default <{} scf.yield ?i : "
    "i32>",
    "=i = scf.execute_region -\\> i32 <{} scf.yield ?i : i32>",
    "=i = scf.execute_region -\\> i32 <{} cf.cond_br ?b, ^a, ^b ^a: scf.yield ?i : i32 ^b: {} "
    "scf.yield ?i : i32>",
    "=i = affine.for :x = 0 to 4 iter_args(:i = ?i) -\\> i32 <{} affine.yield ?i : i32>",
    "=i = \"t.region\"() (<^bb0(:i: i32): {} \"t.end\"(?i) : (i32) -\\> ()>) : () -\\> i32",
    "=t = tf_executor.graph <%g, %c = tf_executor.island <{} tf_executor.yield ?t : " TENSOR
    "> %d = tf_executor.island(%c) <{} tf_executor.yield> tf_executor.fetch %g : " TENSOR ">",
    "=t, =t = \"tf.WhileRegion\"(?t, ?t) \\<\\{is_stateless \\= true\\}\\> (<^bb0(:t: " TENSOR
    ", :t: " TENSOR "): %p = \"tf.Less\"(?t, ?t) : (" TENSOR ", " TENSOR ") -\\> tensor\\<i1\\> "
    "\"tf.Yield\"(%p) : (tensor\\<i1\\>) -\\> ()>, <^bb0(:t: " TENSOR ", :t: " TENSOR
    "): {} \"tf.Yield\"(?t, ?t) : (" TENSOR ", " TENSOR ") -\\> ()>) : (" TENSOR ", " TENSOR
    ") -\\> (" TENSOR ", " TENSOR ")",
};

enum { FUNCTIONS = 4, MOST_VALUES = 4096, MOST_PENDING = 8, MOST_SCOPES = 4 };

typedef struct Named {
    char kind;
    unsigned number;
} Named;

typedef struct Program {
    Writer w;
    Named visible[MOST_VALUES];
    unsigned count, next_number;
    unsigned function, depth;
    bool recursive;
} Program;

/* Results come into sight after their op, and arguments in the next region or at a label's end. */
typedef struct Pending {
    Named items[MOST_PENDING];
    unsigned count;
} Pending;

static void emit_ops(Program *p);

static void announce(Program *p, Pending *pending, char kind)
{
    pending->items[pending->count++] = (Named){kind, p->next_number};
    emit(&p->w, "%%v%u", p->next_number++);
}

static void reveal(Program *p, Pending *pending)
{
    for (unsigned i = 0; i < pending->count && p->count < MOST_VALUES; i++)
        p->visible[p->count++] = pending->items[i];
    pending->count = 0;
}

/* Mostly a recent one. Every function starts with one of each kind. */
static void emit_use(Program *p, char kind)
{
    const Named *chosen = NULL;
    for (unsigned i = p->count; i-- && !(chosen && chance(&p->w, 2));)
        chosen = p->visible[i].kind == kind ? &p->visible[i] : chosen;
    emit(&p->w, "%%v%u", chosen ? chosen->number : 0);
}

static void emit_pattern(Program *p, const char *pattern)
{
    Pending results = {0}, arguments = {0};
    unsigned scopes[MOST_SCOPES] = {0}, open = 0, stamp = p->next_number++;
    for (const char *c = pattern; *c; c++) {
        bool before_kind = c[1] && strchr(kinds, c[1]);
        if (*c == '\\') {
            emit(&p->w, "%c", *++c);
        } else if (*c == '?') {
            emit_use(p, *++c);
        } else if ((*c == '=' || *c == ':') && before_kind) {
            announce(p, *c == '=' ? &results : &arguments, c[1]);
            c++;
        } else if (*c == '%') {
            emit(&p->w, "%%n%u", stamp);
        } else if (*c == '<') {
            scopes[open++] = p->count;
            emit(&p->w, "{");
        } else if (*c == '>') {
            p->count = scopes[--open];
            arguments.count = 0;
            emit(&p->w, "}");
        } else if (*c == '{') {
            reveal(p, &arguments);
            emit_ops(p);
            c++;
        } else {
            emit(&p->w, "%c", *c);
        }
    }
    reveal(p, &arguments);
    reveal(p, &results);
    emit(&p->w, "\n");
}

static void emit_call(Program *p)
{
    unsigned first = p->recursive ? 0 : p->function + 1;
    if (first == FUNCTIONS)
        return;
    char pattern[200];
    snprintf(pattern, sizeof pattern,
             "=i, =i = func.call @f%u(?i, ?b, ?x, ?m, ?t, ?i) : (i32, i1, index, " MEMREF
             ", " TENSOR ", i32) -\\> (i32, i32)",
             first + below(&p->w, FUNCTIONS - first));
    emit_pattern(p, pattern);
}

static void emit_ops(Program *p)
{
    enum { DEEPEST = 3 };
    Writer *w = &p->w;
    p->depth++;
    emit(w, "\n");
    for (unsigned n = below(w, 8 - 2 * p->depth + 1); n--;) {
        if (chance(w, 8))
            emit_call(p);
        else if (p->depth < DEEPEST && chance(w, 4))
            emit_pattern(p, nesting_ops[below(w, sizeof nesting_ops / sizeof *nesting_ops)]);
        else
            emit_pattern(p, flat_ops[below(w, sizeof flat_ops / sizeof *flat_ops)]);
    }
    p->depth--;
}

/* Any block may be reached from any other, or from none. */
static void emit_terminator(Program *p, unsigned blocks)
{
    static const char *const patterns[] = {
        "return ?i, ?i : i32, i32",
        "cf.br ^b%u(?i, ?b : i32, i1)",
        "cf.cond_br ?b, ^b%u(?i, ?b : i32, i1), ^b%u(?i, ?b : i32, i1)",
        "cf.switch ?i : i32, [default: ^b%u(?i, ?b : i32, i1), 1: ^b%u(?i, ?b : i32, i1)]",
    };
    char pattern[200];
    unsigned targets = blocks > 1 ? blocks - 1 : 1;
    unsigned first = 1 + below(&p->w, targets), second = 1 + below(&p->w, targets);
    snprintf(pattern, sizeof pattern, patterns[blocks > 1 ? below(&p->w, 4) : 0], first, second);
    emit_pattern(p, pattern);
}

static void emit_function(Program *p)
{
    Writer *w = &p->w;
    Pending arguments = {0};
    emit(w, "func.func %s@f%u(", p->function && !chance(w, 6) ? "private " : "", p->function);
    for_each_listed(i, w, sizeof kinds)
    {
        announce(p, &arguments, kinds[i % strlen(kinds)]);
        emit(w, ": %s%s", type_names[i % strlen(kinds)], chance(w, 10) ? " {t.note}" : "");
    }
    emit(w, ") -> (i32, i32%s) {", chance(w, 10) ? " {tf.note}" : "");
    p->count = 0;
    reveal(p, &arguments);
    unsigned blocks = chance(w, 2) ? 1 : 2 + below(w, 4), dominating = 0;
    for (unsigned block = 0; block < blocks; block++) {
        if (block) {
            emit(w, "^b%u", block);
            emit_pattern(p, "(:i: i32, :b: i1):");
        }
        emit_ops(p);
        emit_terminator(p, blocks);
        p->count = dominating = block ? dominating : p->count;
    }
    emit(w, "}\n");
}

char *random_program(uint64_t seed)
{
    Program program = {.w.seed = seed}, *p = &program;
    p->w.out = open_memstream(&p->w.text, &p->w.size);
    p->recursive = chance(&p->w, 4);
    for (; p->function < FUNCTIONS; p->function++)
        emit_function(p);
    return writer_finish(&p->w);
}
