/* fold_programs.h: small random functions of one or two i8 arguments, for fold_test.c.
 *
 * Each draws on a few related ops and reuses recent values, so that most match some rule. */
#ifndef PITH_TESTS_FOLD_PROGRAMS_H
#define PITH_TESTS_FOLD_PROGRAMS_H

#include "tests/random.h"
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Integer types are in order of width. */
typedef enum { I1, I4, I8, I16, I32, INDEX, F32, TYPE_COUNT } Kind;
static const char *const type_names[] = {"i1", "i4", "i8", "i16", "i32", "index", "f32"};
static const int type_widths[] = {1, 4, 8, 16, 32, 64, 32};

typedef struct Program {
    uint64_t seed;
    char text[8192];
    size_t size;
    Kind kinds[128]; /* of %0, %1 and so on */
    unsigned value_count;
} Program;

static void emit(Program *p, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    p->size += (size_t)vsnprintf(p->text + p->size, sizeof p->text - p->size, format, arguments);
    va_end(arguments);
}

static bool chance(Program *p, unsigned one_in)
{
    return random_below(&p->seed, one_in) == 0;
}

/* One of the words in a list, copied to `word`. */
static const char *pick(Program *p, const char *list, char word[32])
{
    unsigned count = 1;
    for (const char *c = list; *c; c++)
        count += *c == '|';
    for (unsigned skip = random_below(&p->seed, count); skip; skip--)
        list = strchr(list, '|') + 1;
    snprintf(word, 32, "%.*s", (int)strcspn(list, "|"), list);
    return word;
}
#define PICK(p, list) pick(p, list, (char[32]){0})

/* Starts the line of an op. */
static unsigned define(Program *p, Kind kind)
{
    emit(p, "\n  %%%u = ", p->value_count);
    p->kinds[p->value_count] = kind;
    return p->value_count++;
}

static unsigned add_constant(Program *p, Kind kind)
{
    int width = type_widths[kind];
    uint64_t lowest = (uint64_t)1 << (width - 1), any = random_bits(&p->seed);
    uint64_t choices[] = {0, 0,      1,          1,   UINT64_MAX, UINT64_MAX,
                          4, lowest, lowest - 1, any, any,        any % 9};
    uint64_t bits = choices[random_below(&p->seed, sizeof choices / sizeof *choices)];
    unsigned value = define(p, kind);
    if (kind == F32)
        emit(p, "arith.constant %s : f32",
             PICK(p, "0.0|-0.0|1.0|-1.0|4.5|-4.5|-0.5|127.0|127.5|-128.0|-128.5|255.0|255.5|300.0|"
                     "16777216.0|2147483648.0|0x7F800000|0xFF800000|0x7FC00000"));
    else
        emit(p, "arith.constant %lld : %s", (long long)(bits << (64 - width)) >> (64 - width),
             type_names[kind]);
    return value;
}

/* Most often the latest value of that type that was computed. */
static unsigned add_operand(Program *p, Kind kind, unsigned computed, unsigned one_constant_in)
{
    unsigned found = computed;
    for (unsigned i = computed; i-- > 0 && (found == computed || chance(p, 3));)
        while (p->kinds[found = i] != kind && i > 0)
            i--;
    return p->kinds[found] != kind || chance(p, one_constant_in) ? add_constant(p, kind) : found;
}

static const char *overflow_flags(Program *p)
{
    static const char *const flags[] = {"", "overflow<nsw>", "overflow<nuw>", "overflow<nsw, nuw>"};
    return flags[random_below(&p->seed, 4)];
}

static bool is_one_of(const char *op, const char *list)
{
    const char *found = strstr(list, op);
    return found && (found == list || found[-1] == '|') && strchr("|", found[strlen(op)]);
}

static void add_cast(Program *p, const char *op, Kind from, unsigned a)
{
    Kind any = (Kind)random_below(&p->seed, INDEX), to;
    if (strstr(op, "cast"))
        to = from == INDEX ? any : INDEX;
    else if (strstr(op, "tofp"))
        to = F32;
    else if (strstr(op, "ext"))
        to = any > from ? any : from + 1;
    else
        to = any < from || from == F32 ? any : from - 1;
    define(p, to);
    emit(p, "%s %%%u %s : %s to %s", op, a, strstr(op, "trunci") ? overflow_flags(p) : "",
         type_names[from], type_names[to]);
}

#define INT_PREDICATES "eq|ne|eq|ne|slt|sle|sgt|sge|ult|ule|ugt|uge"
#define FLOAT_PREDICATES "oeq|ogt|oge|olt|ole|one|ord|ueq|ugt|uge|ult|ule|une|uno"

static void add_comparison(Program *p, const char *op, Kind kind, unsigned a, unsigned b)
{
    const char *predicate = PICK(p, kind == F32 ? FLOAT_PREDICATES : INT_PREDICATES);
    define(p, I1);
    if (*op == 'i')
        emit(p, "%s %s(%%%u, %%%u)", op, predicate, a, b);
    else
        emit(p, "%s %s, %%%u, %%%u : %s", op, predicate, a, b, type_names[kind]);
}

static void add_extended(Program *p, const char *op, Kind kind, unsigned a, unsigned b)
{
    bool is_sum = strstr(op, "add");
    emit(p, "\n  %%%u, %%%u = %s %%%u, %%%u : %s%s", p->value_count, p->value_count + 1, op, a, b,
         type_names[kind], is_sum ? ", i1" : "");
    p->kinds[p->value_count++] = kind;
    p->kinds[p->value_count++] = is_sum ? I1 : kind;
}

static void add_binary(Program *p, const char *op, Kind kind, unsigned a, unsigned b)
{
    define(p, kind);
    emit(p, "%s %%%u, %%%u ", op, a, b);
    if (is_one_of(op, "arith.addi|arith.subi|arith.muli|arith.shli"))
        emit(p, "%s", overflow_flags(p));
    if (*op != 'i')
        emit(p, " : %s", type_names[kind]);
}

static bool accepts(const char *op, Kind kind)
{
    if (op[strlen(op) - 1] == 'f' || strstr(op, "fpto"))
        return kind == F32;
    if (strstr(op, "cast"))
        return kind != F32;
    if (*op == 'i')
        return kind == INDEX;
    if (is_one_of(op, "arith.extsi|arith.extui"))
        return kind < I32;
    return kind < INDEX && (kind > I1 || !strstr(op, "trunci"));
}

static void add_op(Program *p, const char *op)
{
    unsigned computed = p->value_count;
    Kind kind = p->kinds[chance(p, 3) ? random_below(&p->seed, computed) : computed - 1];
    if (!accepts(op, kind))
        return;
    unsigned a = add_operand(p, kind, computed, 5);
    if (strstr(op, "cast") || strstr(op, "fp") ||
        is_one_of(op, "arith.extsi|arith.extui|arith.trunci")) {
        add_cast(p, op, kind, a);
    } else if (is_one_of(op, "arith.negf|math.absi|math.ctlz|math.cttz|math.ctpop")) {
        define(p, kind);
        emit(p, "%s %%%u : %s", op, a, type_names[kind]);
    } else if (strstr(op, "select")) {
        unsigned b = add_operand(p, kind, computed, 3), condition = add_operand(p, I1, computed, 8);
        define(p, kind);
        emit(p, "%s %%%u, %%%u, %%%u : %s", op, condition, a, b, type_names[kind]);
    } else {
        unsigned b = add_operand(p, kind, computed, 2);
        (strstr(op, "cmp")        ? add_comparison
         : strstr(op, "extended") ? add_extended
                                  : add_binary)(p, op, kind, a, b);
    }
}

static const char *const themes[] = {
    "arith.addi|arith.subi",
    "arith.addi|arith.subi|arith.muli",
    "arith.muli|arith.muli|arith.divsi|arith.divui",
    "arith.andi|arith.ori|arith.xori|arith.xori",
    "arith.andi|arith.ori|arith.xori|arith.cmpi|arith.extsi|arith.extui",
    "arith.extsi|arith.extui|arith.trunci",
    "arith.shrsi|arith.trunci",
    "arith.extsi|arith.extui|arith.index_cast|arith.index_castui",
    "arith.cmpi|arith.select|arith.select|arith.xori",
    "arith.maxsi|arith.maxui|arith.minsi|arith.minui|arith.shli|arith.shrui|arith.shrsi",
    "arith.remsi|arith.remui|arith.ceildivsi|arith.ceildivui|arith.floordivsi",
    "arith.addui_extended|arith.mulsi_extended|arith.mului_extended",
    "arith.sitofp|arith.uitofp|arith.cmpf|arith.cmpf|arith.extsi|arith.trunci",
    "arith.sitofp|arith.negf|arith.addf|arith.subf|arith.mulf|arith.divf|arith.fptosi|arith.fptoui",
    "math.absi|math.ctlz|math.cttz|math.ctpop|math.ipowi",
    "index.casts|index.add|index.sub|index.mul|index.cmp|index.and|index.or|index.xor",
    "index.casts|index.castu|index.maxs|index.maxu|index.mins|index.minu|index.cmp|index.cmp",
    ("index.castu|index.divs|index.divu|index.rems|index.remu|index.ceildivs|index.ceildivu|"
     "index.floordivs|index.shl|index.shrs|index.shru"),
};

/* Its results are the last values that it computes. */
static void write_program(Program *p, uint64_t seed, unsigned argument_count)
{
    const char *theme = themes[seed % (sizeof themes / sizeof *themes)];
    *p = (Program){.seed = seed, .kinds = {I8, I8}, .value_count = argument_count};
    emit(p, "func.func @f(%%0: i8%s) {", argument_count > 1 ? ", %1: i8" : "");
    unsigned wanted = argument_count + 3 + random_below(&p->seed, 6);
    for (unsigned tries = 0; p->value_count < wanted && tries < 40; tries++)
        add_op(p, PICK(p, theme));
    for (unsigned value = argument_count; value < p->value_count; value++)
        if (value == p->value_count - 1 || chance(p, 3))
            emit(p, "\n  \"test.show\"(%%%u) : (%s) -> ()", value, type_names[p->kinds[value]]);
    emit(p, "\n  return\n}\n");
}

/* Patterns that chance would seldom hit. Each `{a|b}` is a choice, and `%r` is the result. */
static const struct {
    const char *type, *ops;
} outlines[] = {
    {"i8", "%k = arith.constant -1 : i8\n"
           "%n = arith.xori %x, %k : i8\n"
           "%r = arith.{andi|ori} {%x, %n|%n, %x} : i8\n"},
    {"i1", "%a = arith.{extsi|extui} %x : i8 to i16\n"
           "%b = arith.{extsi|extui} %y : i8 to i16\n"
           "%r = arith.cmpi {" INT_PREDICATES "}, %a, %b : i16\n"},
    {"i16", "%a = arith.{extsi|extui} %x : i8 to i16\n"
            "%b = arith.{extsi|extui} %y : i8 to i16\n"
            "%r = arith.{andi|ori|xori} %a, %b : i16\n"},
    {"i1", "%t = arith.trunci %x : i8 to i1\n"
           "%a = arith.{extsi|extui} %t : i1 to i8\n"
           "%k = arith.constant {0|1} : i8\n"
           "%r = arith.cmpi {" INT_PREDICATES "}, %a, %k : i8\n"},
    {"i4", "%k = arith.constant {3|4|5} : i8\n"
           "%a = arith.shrsi %x, %k : i8\n"
           "%r = arith.trunci %a overflow<{none|nsw|nuw}> : i8 to i4\n"},
    {"i8", "%c = arith.trunci %x : i8 to i1\n"
           "%a = arith.constant {0|1} : i8\n"
           "%b = arith.constant {0|1} : i8\n"
           "%r = arith.select %c, %a, %b : i8\n"},
    {"i1", "%c = arith.trunci %x : i8 to i1\n"
           "%a = arith.constant {true|false}\n"
           "%b = arith.constant {true|false}\n"
           "%r = arith.select %c, %a, %b : i1\n"},
    {"i8", "%c = arith.trunci %x : i8 to i1\n"
           "%k = arith.constant true\n"
           "%n = arith.xori %c, %k : i1\n"
           "%z = arith.muli %x, %x : i8\n"
           "%a = arith.select {%c|%n}, %x, %z : i8\n"
           "%r = arith.select {%c|%n}, {%a, %x|%x, %a|%a, %z|%z, %a} : i8\n"},
    {"i8", "%c = arith.cmpi {" INT_PREDICATES "}, %x, %y : i8\n"
           "%r = arith.select %c, {%x, %y|%y, %x} : i8\n"},
    {"i1", "%a = index.casts %x : i8 to index\n"
           "%k = index.constant {1|2147483647|9223372036854775807}\n"
           "%d = index.sub %a, %k\n"
           "%z = index.constant 0\n"
           "%r = index.cmp {" INT_PREDICATES "}({%d, %z|%z, %d})\n"},
    {"i1", "%a = arith.{sitofp|uitofp} %x : i8 to f32\n"
           "%k = arith.constant 0x7FC00000 : f32\n"
           "%r = arith.cmpf {" FLOAT_PREDICATES "}, {%a, %k|%k, %a} : f32\n"},
    {"i1",
     "%a = arith.extsi %x : i8 to i32\n"
     "%big = arith.constant {16777216|2147483600} : i32\n"
     "%s = arith.addi %a, %big : i32\n"
     "%f = arith.{sitofp|uitofp} %s : i32 to f32\n"
     "%k = arith.constant {16777215.0|16777216.0|16777220.0|2147483648.0|4294967296.0} : f32\n"
     "%r = arith.cmpf {" FLOAT_PREDICATES "}, %f, %k : f32\n"},
};

/* Returns how many arguments it has. */
static unsigned write_outlined_program(Program *p, uint64_t seed, size_t outline)
{
    bool has_y = strstr(outlines[outline].ops, "%y");
    *p = (Program){.seed = seed};
    emit(p, "func.func @f(%%x: i8%s) {\n", has_y ? ", %y: i8" : "");
    for (const char *c = outlines[outline].ops; *c; c++) {
        char choices[100];
        if (sscanf(c, "{%99[^}]", choices) == 1) {
            emit(p, "%s", PICK(p, choices));
            c += strlen(choices) + 1;
        } else {
            emit(p, "%c", *c);
        }
    }
    emit(p, "\"test.show\"(%%r) : (%s) -> ()\nreturn\n}\n", outlines[outline].type);
    return 1 + has_y;
}

#endif
