/* random_generic.c: see random_ir.h. `depth` is how many more levels a piece may nest. */
#include "tests/random_ir.h"
#include <inttypes.h>

static void emit_type(Writer *w, unsigned depth);
static void emit_attr(Writer *w, unsigned depth);

static void emit_string(Writer *w)
{
    emit(w, "\"");
    for (unsigned n = below(w, 4); n--;)
        if (chance(w, 3))
            emit(w, "\\%02X", below(w, 256));
        else
            emit(w, "%s", PICK(w, "a", "0x", " ", "\\\"", "\\\\", "\\n", "// ", "é", ">", "#-}"));
    emit(w, "\"");
}

/* Affine maps, over d0, d1 and s0 */

/* The terms come in order. As in MLIR, a sum in another order may simplify further each time that
 * it is read. */
static void emit_affine(Writer *w, unsigned depth)
{
    static const char *const variables[] = {"d0", "d1", "s0"};
    unsigned first = below(w, 3);
    for (unsigned i = first; i < 3; i += 1 + below(w, 2)) {
        emit(w, "%s", i == first ? PICK(w, "", "", "-") : PICK(w, " + ", " - "));
        emit(w, "%s%s", variables[i], PICK(w, "", "", " * 2", " * 12"));
    }
    if (depth && chance(w, 2)) {
        emit(w, " + (");
        emit_affine(w, depth - 1);
        emit(w, ") %s ", PICK(w, "floordiv", "ceildiv", "mod"));
        emit(w, "%s", PICK(w, "5", "7", "s0"));
    }
    emit(w, "%s", PICK(w, "", " + 1", " - 3"));
}

static void emit_map_or_set(Writer *w, bool is_set)
{
    emit(w, is_set ? "affine_set<(d0, d1)[s0] : (" : "affine_map<(d0, d1)[s0] -> (");
    for_each_listed(i, w, below(w, 3) + is_set)
    {
        emit_affine(w, 3);
        emit(w, "%s", is_set ? PICK(w, " >= 0", " == 0", " <= 9") : "");
    }
    emit(w, ")>");
}

/* Types */

static const char *float_type(Writer *w)
{
    return PICK(w, "f16", "bf16", "tf32", "f32", "f64", "f80", "f128", "f8E5M2", "f8E4M3",
                "f8E4M3FN", "f8E5M2FNUZ", "f8E4M3FNUZ", "f8E4M3B11FNUZ", "f8E3M4", "f8E8M0FNU",
                "f6E2M3FN", "f6E3M2FN", "f4E2M1FN");
}

static const char *integer_type(Writer *w)
{
    return PICK(w, "i8", "i32", "i64", "si16", "ui8", "i9", "ui65", "i200", "index");
}

static const char *scalar_type(Writer *w)
{
    return chance(w, 2) ? float_type(w) : chance(w, 8) ? PICK(w, "i0", "i1") : integer_type(w);
}

static void emit_types(Writer *w, unsigned count, unsigned depth)
{
    for_each_listed(i, w, count) emit_type(w, depth);
}

static void emit_tensor_type(Writer *w, unsigned depth)
{
    const char *shape = PICK(w, "*x", "", "?x", "0x4x", "2x?x3x");
    emit(w, "tensor<%s", shape);
    emit(w, "%s", chance(w, 4) ? PICK(w, "!t.e", "complex<f32>", "vector<2xi1>") : scalar_type(w));
    if (*shape != '*' && chance(w, 3)) {
        emit(w, ", ");
        emit_attr(w, depth);
    }
    emit(w, ">");
}

static void emit_memref_type(Writer *w)
{
    bool ranked = !chance(w, 5);
    emit(w, "memref<%s", ranked ? PICK(w, "?x4x", "0x1x") : "*x");
    emit(w, "%s", chance(w, 5) ? "memref<i8>" : scalar_type(w));
    if (ranked && chance(w, 3)) {
        emit(w, ", ");
        emit_map_or_set(w, false);
    } else if (ranked) {
        emit(w, "%s", PICK(w, "", ", strided<[?, -1], offset: ?>", ", strided<[4, 1]>"));
    }
    emit(w, "%s>", PICK(w, "", ", 0", ", 3", ", 2 : i32", ", \"near\"", ", #t.space", ", {a}"));
}

static void emit_type(Writer *w, unsigned depth)
{
    switch (below(w, depth ? 9 : 5)) {
    case 0: emit(w, "%s", scalar_type(w)); break;
    case 1:
        emit(w, "%s", PICK(w, "none", "!t.a", "!t.b<[\"]\" -> x]>", "!t<\"c d\">", "!named"));
        break;
    case 2: emit(w, "complex<%s>", float_type(w)); break;
    case 3:
        emit(w, "vector<%s", PICK(w, "", "4x", "[2]x", "2x[8]x1x"));
        emit(w, "%s>", scalar_type(w));
        break;
    case 4: emit_memref_type(w); break;
    case 5:
    case 6: emit_tensor_type(w, depth - 1); break;
    case 7:
        emit(w, "tuple<");
        emit_types(w, chance(w, 10) ? 17 : below(w, 3), depth - 1);
        emit(w, ">");
        break;
    default:
        emit(w, "(");
        emit_types(w, below(w, 3), depth - 1);
        emit(w, ") -> (");
        emit_types(w, below(w, 3), depth - 1);
        emit(w, ")");
    }
}

/* Attributes */

typedef enum { INTEGERS, FLOATS, BOOLEANS, PAIRS, STRINGS, ELEMENT_KINDS } Elements;

static void emit_element(Writer *w, Elements kind)
{
    switch (kind) {
    case INTEGERS: emit(w, "%u", below(w, 128)); break;
    case FLOATS:
        emit(w, "%s", PICK(w, "1.0", "0.1", "2.5", "1.0e-3", "3.14159265358979", "0x1"));
        break;
    case BOOLEANS: emit(w, "%s", PICK(w, "true", "false")); break;
    case PAIRS: emit(w, "%s", PICK(w, "(1.0, -0.0)", "(2.5, 1.0e10)")); break;
    default: emit_string(w);
    }
}

static const char *element_type(Writer *w, Elements kind)
{
    const char *const types[] = {integer_type(w), float_type(w), "i1", "complex<f32>", "!t.s"};
    return types[kind];
}

/* More than 100 elements are printed in hexadecimal. */
static void emit_dense(Writer *w)
{
    Elements kind = below(w, ELEMENT_KINDS);
    unsigned rows = 1 + below(w, 2), columns = chance(w, 8) ? 101 : below(w, 4);
    emit(w, "dense<");
    if (columns && chance(w, 3)) {
        emit_element(w, kind);
    } else if (columns) {
        emit(w, "[");
        for_each_listed(row, w, rows)
        {
            emit(w, "[");
            for_each_listed(column, w, columns) emit_element(w, kind);
            emit(w, "]");
        }
        emit(w, "]");
    }
    const char *container = kind < PAIRS && columns && chance(w, 3) ? "vector" : "tensor";
    emit(w, "> : %s<%ux%ux%s>", container, rows, columns, element_type(w, kind));
}

static void emit_sparse(Writer *w)
{
    Elements kind = below(w, ELEMENT_KINDS);
    emit(w, "sparse<[[0, %u], [1, 0]], [", below(w, 4));
    for_each_listed(i, w, 2) emit_element(w, kind);
    emit(w, "]> : tensor<2x4x%s>", element_type(w, kind));
}

static void emit_dense_array(Writer *w)
{
    Elements kind = below(w, PAIRS);
    const char *const types[] = {PICK(w, "i8", "i32", "i64", "ui16"), PICK(w, "f32", "f64"), "i1"};
    unsigned count = below(w, 4);
    emit(w, "array<%s%s", types[kind], count ? ": " : "");
    for_each_listed(i, w, count) emit_element(w, kind);
    emit(w, ">");
}

static void emit_dictionary(Writer *w, unsigned depth)
{
    emit(w, "{");
    for_each_listed(i, w, below(w, 4))
    {
        emit(w, "\"%s%u\" = ", PICK(w, "k", "t.k", "a b", "", "$", "_", "\\00"), i);
        emit_attr(w, depth);
    }
    emit(w, "}");
}

static void emit_number(Writer *w)
{
    Elements kind = below(w, BOOLEANS);
    if (chance(w, 2)) {
        emit(w, "0x%" PRIX64, random_bits(&w->seed));
        emit(w, " : %s", PICK(w, "i64", "ui64", "f64", "si100", "f80", "f128"));
        return;
    }
    emit_element(w, kind);
    emit(w, " : %s", element_type(w, kind));
}

static void emit_location(Writer *w, unsigned depth)
{
    switch (below(w, depth ? 6 : 3)) {
    case 0: emit(w, "%s", PICK(w, "unknown", "#place")); break;
    case 1: emit_string(w); break;
    case 2:
        emit_string(w);
        emit(w, "%s", PICK(w, ":1:2", ":0:0", ":7", ":1:2 to :9", ":1:2 to 3:4", ":4000000000:1"));
        break;
    case 3:
        emit_string(w);
        emit(w, "(");
        emit_location(w, depth - 1);
        emit(w, ")");
        break;
    case 4:
        emit(w, "callsite(");
        emit_location(w, depth - 1);
        emit(w, " at ");
        emit_location(w, depth - 1);
        emit(w, ")");
        break;
    default:
        emit(w, "fused%s", PICK(w, "[", "[", "<\"why\">[#place, ", "<[#attr, !named]>[\"a\", "));
        for_each_listed(i, w, 1 + below(w, 3)) emit_location(w, depth - 1);
        emit(w, "]");
    }
}

static void emit_loc(Writer *w, unsigned depth)
{
    emit(w, " loc(");
    emit_location(w, depth);
    emit(w, ")");
}

static void emit_attr(Writer *w, unsigned depth)
{
    switch (below(w, depth ? 13 : 10)) {
    case 0:
        emit(w, "%s",
             PICK(w, "unit", "true", "-7", "-0.0", "#attr", "#t.a<(\")\")>", "#t<b c> : i8",
                  "strided<[1], offset: 2>", "distinct[0]<>", "distinct[7]<[#attr]>",
                  "dense_resource<blob> : tensor<1xi8>"));
        break;
    case 1: emit_number(w); break;
    case 2:
        emit_string(w);
        emit(w, "%s", PICK(w, "", "", " : i32", " : !t.s"));
        break;
    case 3: emit(w, "%s", PICK(w, "@a", "@\"a b\"", "@a::@b::@\"0\"", "@\"\\FF\"")); break;
    case 4: emit_map_or_set(w, chance(w, 3)); break;
    case 5: emit_dense(w); break;
    case 6: emit_sparse(w); break;
    case 7: emit_dense_array(w); break;
    case 8: emit_loc(w, depth); break;
    case 9:
    case 10: emit_type(w, depth); break;
    case 11: emit_dictionary(w, depth - 1); break;
    default:
        emit(w, "[");
        for_each_listed(i, w, below(w, 4)) emit_attr(w, depth - 1);
        emit(w, "]");
    }
}

/* Ops. The type of a value is an alias, so that a use can name it again. */

enum { TYPE_ALIASES = 6, MOST_VALUES = 1024 };

typedef struct Scope {
    unsigned names[MOST_VALUES], count, next_name;
} Scope;

static unsigned define(Scope *scope)
{
    if (scope->count < MOST_VALUES)
        scope->names[scope->count++] = scope->next_name;
    return scope->next_name++;
}

static void emit_op(Writer *w, Scope *scope, unsigned depth, unsigned successors);

/* What the entry block defines dominates all others. */
static void emit_region(Writer *w, Scope *scope, unsigned depth)
{
    unsigned blocks = below(w, 4), outer = scope->count, visible = outer;
    emit(w, "{");
    for (unsigned block = 0; block < blocks; block++) {
        emit(w, "\n^b%u(", block);
        for_each_listed(i, w, below(w, 3))
        {
            unsigned name = define(scope);
            emit(w, "%%v%u: !t%u", name, name % TYPE_ALIASES);
            emit_loc(w, 1);
        }
        emit(w, "):");
        for (unsigned ops = below(w, 3) + (blocks > 1); ops--;)
            emit_op(w, scope, depth, ops ? 0 : blocks - 1);
        scope->count = visible = block ? visible : scope->count;
    }
    emit(w, "}");
    scope->count = outer;
}

static void emit_op_extras(Writer *w, Scope *scope, unsigned depth, unsigned successors)
{
    if (successors && !chance(w, 4)) {
        emit(w, "[");
        for_each_listed(i, w, 1 + below(w, 3)) emit(w, "^b%u", 1 + below(w, successors));
        emit(w, "]");
    }
    if (chance(w, 3)) {
        emit(w, " <");
        emit_dictionary(w, 1);
        emit(w, ">");
    }
    if (depth && chance(w, 2)) {
        emit(w, " (");
        for_each_listed(i, w, 1 + below(w, 2)) emit_region(w, scope, depth - 1);
        emit(w, ")");
    }
    emit_dictionary(w, 2);
}

static void emit_op(Writer *w, Scope *scope, unsigned depth, unsigned successors)
{
    unsigned operands[3], operand_count = scope->count ? below(w, 4) : 0;
    unsigned first = scope->next_name, result_count = below(w, 3);
    scope->next_name += result_count;
    emit(w, "\n");
    for_each_listed(i, w, result_count) emit(w, "%%v%u", first + i);
    emit(w, "%s\"t.%s\"(", result_count ? " = " : "", PICK(w, "op", "a.b", "c d", "\\22"));
    for_each_listed(i, w, operand_count)
        emit(w, "%%v%u", operands[i] = scope->names[below(w, scope->count)]);
    emit(w, ")");
    emit_op_extras(w, scope, depth, successors);
    emit(w, " : (");
    for_each_listed(i, w, operand_count) emit(w, "!t%u", operands[i] % TYPE_ALIASES);
    emit(w, ") -> (");
    for_each_listed(i, w, result_count)
    {
        emit(w, "!t%u", (first + i) % TYPE_ALIASES);
        if (scope->count < MOST_VALUES)
            scope->names[scope->count++] = first + i;
    }
    emit(w, ")");
    emit_loc(w, 2);
}

char *random_generic_ir(uint64_t seed)
{
    Writer writer = {.seed = seed}, *w = &writer;
    w->out = open_memstream(&w->text, &w->size);
    emit(w, "!named = tuple<i1>\n#attr = affine_map<(d0) -> (d0)>\n#place = loc(\"f.py\":3:4)\n");
    for (unsigned i = 0; i < TYPE_ALIASES; i++) {
        emit(w, "!t%u = ", i);
        emit_type(w, 2);
        emit(w, "\n");
    }
    Scope scope = {0};
    for (unsigned ops = 1 + below(w, 4); ops--;)
        emit_op(w, &scope, 2, 0);
    emit(w, "\n{-# dialect_resources: {builtin: {blob: \"0x0100000007\"}} #-}\n");
    return writer_finish(w);
}
