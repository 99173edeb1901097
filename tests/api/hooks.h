/* hooks.h: a dialect with a hook of each kind, for the tests of hooks and of starvation. */
#ifndef PITH_TESTS_API_HOOKS_H
#define PITH_TESTS_API_HOOKS_H

#include "tests/host.h"

static const char hooked_dialect[] =
    "dialect my { traits ConstantOps(arith.constant); }\n"
    "type bus(width: I8Attr) { format \"`<` custom<Width>($width) `>`\"; }\n"
    "op loop(inits*: AnyType) -> (result: AnyType) {\n"
    "  region body; traits NoTerminator;\n"
    "  format \"custom<Loop>($inits, type($inits), $body) attr-dict `->` type($result)\";\n"
    "  require size_of(result) > 0 \"has a result with no size\";\n"
    "}\n"
    "op use { property to: SymbolRefAttr; verify symbols known; }\n"
    "op size(input: AnyType) -> (result: I64) { traits Pure; }\n"
    "op twice(input: I64) -> (result: I64) { traits Pure; }\n";

static const char hooked_rules[] = "hook fold_size: my.size;\nhook expand: my.twice;\n";

static const char hooked_program[] = "func.func @f(%a: i8, %n: i64) -> (i64, i64) {\n"
                                     "  %0 = my.loop %x = %a : i8, %y = %n : i64 {\n"
                                     "    \"my.use\"() {to = @f} : () -> ()\n"
                                     "  } -> !my.bus<bits 12>\n"
                                     "  %1 = \"my.size\"(%0) : (!my.bus<bits 12>) -> i64\n"
                                     "  %2 = \"my.twice\"(%n) : (i64) -> i64\n"
                                     "  return %1, %2 : i64, i64\n"
                                     "}\n";

static bool parse_width(pith_syntax *s, void *user)
{
    (void)user;
    return pith_syntax_token(s, "bits") &&
           pith_syntax_set(s, 0, pith_syntax_read(s, PITH_PHRASE_INTEGER));
}

static bool print_width(pith_syntax *s, const pith_op *op, const pith_slot *arguments, void *user)
{
    (void)op, (void)user;
    return pith_syntax_token(s, "bits ") &&
           pith_syntax_write(s, PITH_PHRASE_INTEGER, *arguments->attrs);
}

static bool parse_loop(pith_syntax *s, void *user)
{
    (void)user;
    while (pith_syntax_at(s, PITH_PHRASE_ARGUMENT_NAME)) {
        pith_syntax_read(s, PITH_PHRASE_ARGUMENT_NAME);
        pith_syntax_token(s, "=");
        pith_syntax_item(s, 0);
        pith_syntax_token(s, ":");
        const pith_type *type = pith_syntax_read(s, PITH_PHRASE_TYPE);
        pith_syntax_set(s, 1, type);
        pith_syntax_set(s, 2, type);
        pith_syntax_accept(s, ",");
    }
    return pith_syntax_item(s, 2);
}

static bool print_loop(pith_syntax *s, const pith_op *op, const pith_slot *arguments, void *user)
{
    (void)op, (void)user;
    for (size_t i = 0; i < arguments[0].count; i++) {
        pith_syntax_write(s, PITH_PHRASE_ARGUMENT_NAME, NULL);
        pith_syntax_token(s, " = ");
        pith_syntax_item(s, 0);
        pith_syntax_token(s, " : ");
        pith_syntax_item(s, 1);
        pith_syntax_token(s, i + 1 < arguments[0].count ? ", " : " ");
    }
    return pith_syntax_item(s, 2);
}

static const pith_attr *size_of_type(pith_context *context, const pith_type *type)
{
    pith_parts parts;
    bool is_bus = pith_attr_parts(context, type, &parts) && parts.kind == PITH_TYPE_DECLARED;
    return is_bus ? pith_attr_int(context, pith_attr_parse(context, "i64"),
                                  pith_attr_int_value(*parts.items))
                  : NULL;
}

static const pith_attr *size_of(pith_context *context, const pith_slot *arguments, void *user)
{
    (void)user;
    return size_of_type(context, *arguments->attrs);
}

static bool known(pith_module *module, const pith_op *op, void *user)
{
    (void)user;
    return pith_symbol_lookup(module, op, pith_op_attr(op, "to"));
}

static bool fold_size(pith_module *module, const pith_op *op, const pith_attr *const *constants,
                      pith_folded *results, void *user)
{
    (void)constants, (void)user;
    results->constant =
        size_of_type(pith_module_context(module), pith_value_type(pith_op_operand(op, 0)));
    return results->constant;
}

static void expand(pith_module *module, pith_op *op, void *user)
{
    (void)user;
    pith_value *input = pith_op_operand(op, 0);
    pith_slot slots[] = {{"lhs", 1, .values = &input}, {"rhs", 1, .values = &input}};
    pith_value *sum = pith_op_result(pith_op_build(module, "arith.addi", pith_op_loc(module, op),
                                                   slots, 2, pith_op_block(op), op),
                                     0);
    pith_op_replace(module, op, &sum, 1);
}

static const pith_hook hooks[] = {
    {"my.Width", {PITH_PROPERTY}, .parse = parse_width, .print = print_width},
    {"my.Loop",
     {PITH_OPERANDS, PITH_TYPES, PITH_REGIONS},
     .parse = parse_loop,
     .print = print_loop},
    {"my.size_of", {PITH_TYPES}, .function = size_of},
    {"my.known", .verify = known},
    {"my.fold_size", .fold = fold_size},
    {"my.expand", .rewrite = expand},
};

enum { HOOK_COUNT = sizeof hooks / sizeof *hooks };

/* Goes on from the step at which an earlier call failed. The rules become the pass `my`. */
static inline bool load_hooked_dialect(pith_context *context, size_t *step)
{
    while (*step < HOOK_COUNT && pith_register_hook(context, &hooks[*step]))
        ++*step;
    *step += *step == HOOK_COUNT && pith_load_dialect(context, pith_text(hooked_dialect));
    *step += *step == HOOK_COUNT + 1 && pith_load_rules(context, "my", pith_text(hooked_rules));
    return *step == HOOK_COUNT + 2;
}

#endif
