/* ports.c: pith-opt with the hooks that my.dialect and my.rules name. */
#include <pith.h>

enum { TYPE, PORTS, ATTRIBUTES, BODY }; /* the arguments of the directive */
enum { MOST_PORTS = 256 };

/* `(in %a: i1, out z: i1) {...}` */
static bool parse_ports(pith_syntax *s, void *user)
{
    pith_context *context = pith_syntax_context(s);
    const pith_attr *names[MOST_PORTS], *types[MOST_PORTS], *outputs[MOST_PORTS];
    size_t count = 0, inputs = 0;
    (void)user;
    for (pith_syntax_token(s, "("); !pith_syntax_accept(s, ")"); count++) {
        if (count == MOST_PORTS)
            return pith_syntax_fail(s, "too many ports");
        if (count && !pith_syntax_token(s, ","))
            return false;
        if (pith_syntax_accept(s, "in")) {
            names[count] = pith_attr_string(context, "", 0);
            types[inputs++] = pith_syntax_read(s, PITH_PHRASE_ARGUMENT);
        } else if (pith_syntax_accept(s, "out")) {
            names[count] = pith_syntax_read(s, PITH_PHRASE_KEYWORD);
            pith_syntax_token(s, ":");
            outputs[count - inputs] = pith_syntax_read(s, PITH_PHRASE_TYPE);
        } else {
            return pith_syntax_fail(s, "expected 'in' or 'out'");
        }
    }
    for (size_t i = inputs; i < count; i++)
        types[i] = outputs[i - inputs];
    pith_parts type = {PITH_TYPE_FUNCTION, .numbers = {(int64_t)inputs}, .items = types,
                       .count = count};
    pith_parts ports = {PITH_ATTR_ARRAY, .items = names, .count = count};
    return pith_syntax_set(s, TYPE, pith_attr_make(context, &type)) &&
           pith_syntax_set(s, PORTS, pith_attr_make(context, &ports)) &&
           pith_syntax_item(s, ATTRIBUTES) && pith_syntax_item(s, BODY);
}

static bool is_output(const pith_attr *ports, size_t index)
{
    return *pith_attr_string_value(pith_attr_item(ports, index), NULL);
}

static bool print_ports(pith_syntax *s, const pith_op *op, const pith_slot *arguments, void *user)
{
    const pith_attr *type = arguments[TYPE].attrs[0], *ports = arguments[PORTS].attrs[0];
    size_t output = pith_type_input_count(type);
    (void)op, (void)user;
    pith_syntax_token(s, "(");
    for (size_t i = 0; i < pith_attr_count(ports); i++) {
        pith_syntax_token(s, i ? ", " : "");
        pith_syntax_token(s, is_output(ports, i) ? "out " : "in ");
        if (is_output(ports, i)) {
            pith_syntax_write(s, PITH_PHRASE_KEYWORD, pith_attr_item(ports, i));
            pith_syntax_token(s, ": ");
            pith_syntax_write(s, PITH_PHRASE_TYPE, pith_attr_item(type, output++));
        } else {
            pith_syntax_write(s, PITH_PHRASE_ARGUMENT, NULL);
        }
    }
    return pith_syntax_token(s, ")") && pith_syntax_item(s, ATTRIBUTES) &&
           pith_syntax_token(s, " ") && pith_syntax_item(s, BODY);
}

static bool distinct_ports(pith_module *module, const pith_op *op, void *user)
{
    const pith_attr *ports = pith_op_attr(op, "ports");
    (void)user;
    for (size_t i = 0; i < pith_attr_count(ports); i++)
        for (size_t k = 0; k < i && is_output(ports, i); k++)
            if (pith_attr_item(ports, k) == pith_attr_item(ports, i))
                return pith_report(module, op, PITH_ERROR, "two outputs have one name");
    return true;
}

static const pith_attr *count_named(pith_context *context, const pith_slot *arguments, void *user)
{
    int64_t count = 0;
    (void)user;
    for (size_t i = 0; i < pith_attr_count(arguments[0].attrs[0]); i++)
        count += is_output(arguments[0].attrs[0], i);
    return pith_attr_int(context, pith_attr_parse(context, "i64"), count);
}

static bool same_inputs(pith_module *module, const pith_op *op, const pith_attr *const *constants,
                        pith_folded *results, void *user)
{
    (void)module, (void)constants, (void)user;
    results[0].value = pith_op_operand(op, 0);
    return results[0].value == pith_op_operand(op, 1);
}

/* A `my.all` becomes a chain of `my.and`. */
static void split_all(pith_module *module, pith_op *op, void *user)
{
    pith_value *sum = pith_op_operand(op, 0);
    (void)user;
    for (size_t i = 1; i < pith_op_operand_count(op); i++) {
        pith_value *next = pith_op_operand(op, i);
        pith_slot slots[] = {{"lhs", 1, .values = &sum}, {"rhs", 1, .values = &next}};
        const pith_attr *loc = pith_op_loc(module, op);
        sum = pith_op_result(pith_op_build(module, "my.and", loc, slots, 2, pith_op_block(op), op),
                             0);
    }
    if (sum)
        pith_op_replace(module, op, &sum, 1);
}

static bool setup(pith_context *context, void *user)
{
    static const pith_hook hooks[] = {
        {"my.Ports",
         {PITH_PROPERTY, PITH_PROPERTY, PITH_ATTR_DICT, PITH_REGIONS},
         .parse = parse_ports,
         .print = print_ports},
        {"my.distinct_ports", .verify = distinct_ports},
        {"my.count_named", {PITH_PROPERTY}, .function = count_named},
        {"my.same_inputs", .fold = same_inputs},
        {"my.split_all", .rewrite = split_all},
    };
    (void)user;
    for (size_t i = 0; i < sizeof hooks / sizeof *hooks; i++) {
        pith_hook hook = hooks[i];
        hook.thread_safe = true;
        if (!pith_register_hook(context, &hook))
            return false;
    }
    return true;
}

int main(int argc, char **argv)
{
    return pith_opt_main(argc, argv, setup, NULL);
}
