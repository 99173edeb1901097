/* regions.c: the syntax of `while` and `reduce`. */
#include "dialects/hlo/dimensions.h"

/* CondAndBody(): `(%a = %x) : T attributes {...} cond {...} do {...}` */

static void parse_loop(Parser *p, Draft *draft, Field *const *arguments)
{
    (void)arguments;
    Field *operands = draft_whole(draft, SLOT_OPERAND), *regions = draft_whole(draft, SLOT_REGION);
    ParameterVec entry = parse_typed_assignments(p, operands);
    field_add_types(p, draft_whole(draft, SLOT_RESULT), attrs_of(&operands->types));
    draft->attributes = parse_optional_attributes(p);
    parser_expect_keyword(p, "cond");
    parse_region_into(p, regions, &entry);
    parser_expect_keyword(p, "do");
    parse_region_into(p, regions, &entry);
}

static void print_loop(Printer *p, const Op *op, const Part *arguments)
{
    (void)arguments;
    print_typed_assignments(p, op_region(op, 0), op_operands(op));
    print_op_attrs(p, op, "attributes", NULL);
    print_newline(p);
    print_text(p, "cond ");
    print_region(p, op_region(op, 0), REGION_TERMINATORS);
    print_text(p, " do ");
    print_region(p, op_region(op, 1), REGION_TERMINATORS);
}

/* Reduction(): `(%x init: %y), ... across dimensions = [0] : TYPE reducer(%a: T, %b: T) ... {...}`,
 * or for a body of one commutative op, `(%x init: %y) applies NAME across ...`. */

static bool is_applicable(const OpDef *def, const OpDef *reduction)
{
    static const char *const names[] = {"add",      "and", "maximum", "minimum",
                                        "multiply", "or",  "xor"};
    for (size_t i = 0; i < countof(names) && def->dialect == reduction->dialect; i++)
        if (def->registered &&
            strcmp(def->name->data + def->dialect->name->size + 1, names[i]) == 0)
            return true;
    return false;
}

static Type scalar_of(Context *ctx, Type type)
{
    return type_tensor(ctx, (Ints){0}, type_element(type), NULL);
}

/* The one op of a body that `applies` can stand for, or NULL. */
static const Op *applied_op(Context *ctx, const Op *op)
{
    const Block *body = op_region(op, 0)->first;
    const Op *inner = body->first, *end = body->last;
    if (op->operand_count != 2 || inner->next != end || !is_applicable(inner->def, op->def) ||
        body->arguments.count != 2 || inner->operand_count != 2 || inner->result_count != 1 ||
        end->operand_count != 1 || inner->attributes || end->attributes ||
        op_operand(end, 0) != op_result(inner, 0))
        return NULL;
    Type scalar = scalar_of(ctx, op_operand(op, 0)->type);
    for (size_t i = 0; i < 2; i++)
        if (op_operand(inner, i) != block_argument(body, i) || op_operand(inner, i)->type != scalar)
            return NULL;
    return op_result(inner, 0)->type == scalar ? inner : NULL;
}

static Op *append_op(Parser *p, Block *body, OpSpec spec, WrittenLoc loc)
{
    Op *op = op_create(p->ctx, &spec);
    op_insert(op, body, NULL);
    parser_locate_op(p, op, loc);
    return op;
}

/* Everything in the body has the location of the reduction. */
static Region *applying_body(Parser *p, Draft *draft, const OpDef *applied, Type input)
{
    WrittenLoc loc = parse_optional_loc(p);
    Type scalar = scalar_of(p->ctx, input);
    Region *region = region_create(p->ctx);
    Block *body = block_create(p->ctx);
    block_insert(body, region, NULL);
    for (size_t i = 0; i < 2; i++)
        parser_locate_argument(p, block_add_argument(p->ctx, body, scalar, draft->loc), loc);
    OpSpec spec = {applied, draft->loc, block_arguments(body), .results = {&scalar, 1}};
    draft->loc_source = append_op(p, body, spec, loc);
    Str name = str(arena_format(p->scratch, "%s.return", applied->dialect->name->data));
    spec =
        (OpSpec){op_def_named(p->ctx, name), draft->loc, .operands = op_results(draft->loc_source)};
    append_op(p, body, spec, loc);
    return region;
}

static const OpDef *parse_applied(Parser *p, const Draft *draft)
{
    if (!parser_accept_keyword(p, "applies"))
        return NULL;
    Str name = parse_keyword(p);
    const OpDef *def = op_def_named(p->ctx, name);
    if (!is_applicable(def, draft->def))
        parser_fail(p, name.data,
                    "expected the inner-op to be a commutative binary-op from the %s dialect",
                    draft->def->dialect->name->data);
    return def;
}

static void parse_pairs(Parser *p, ValueNameVec *names)
{
    ValueNameVec inits = {0};
    do {
        parser_expect(p, TOKEN_LPAREN);
        vec_push(p->scratch, names, parse_value_name(p));
        parser_expect_keyword(p, "init");
        parser_expect(p, TOKEN_COLON);
        vec_push(p->scratch, &inits, parse_value_name(p));
        parser_expect(p, TOKEN_RPAREN);
    } while (parser_accept(p, TOKEN_COMMA));
    for_each_item(init, &inits)
        vec_push(p->scratch, names, *init);
}

static Region *parse_reducer(Parser *p)
{
    ParameterVec entry = {0}, seconds = {0};
    parser_expect_keyword(p, "reducer");
    while (parser_accept(p, TOKEN_LPAREN)) {
        vec_push(p->scratch, &entry, parse_parameter(p, true));
        parser_expect(p, TOKEN_COMMA);
        vec_push(p->scratch, &seconds, parse_parameter(p, true));
        parser_expect(p, TOKEN_RPAREN);
    }
    for_each_item(second, &seconds)
        vec_push(p->scratch, &entry, *second);
    return parse_region(p, &entry);
}

static void parse_reduction(Parser *p, Draft *draft, Field *const *arguments)
{
    (void)arguments;
    Field *operands = draft_whole(draft, SLOT_OPERAND),
          *field = draft_field(p, draft, "dimensions");
    parse_pairs(p, &operands->names);
    const OpDef *applied = parse_applied(p, draft);
    parser_expect_keyword(p, "across");
    parser_expect_keyword(p, "dimensions");
    parser_expect(p, TOKEN_EQUAL);
    IntVec dimensions = {0};
    parse_bracketed_ints(p, &dimensions);
    field->attr = ints_for_slot(p->ctx, field->slot, common(p->ctx)->i64, ints_of(&dimensions));
    draft->attributes = parse_optional_dictionary(p);
    parser_expect(p, TOKEN_COLON);
    const char *position = parser_position(p);
    parse_functional_type(p, operands, draft_whole(draft, SLOT_RESULT));
    if (!operands->types.count)
        parser_fail(p, position, "input types list empty");
    Region *body =
        applied ? applying_body(p, draft, applied, operands->types.items[0]) : parse_reducer(p);
    vec_push(p->scratch, &draft_whole(draft, SLOT_REGION)->regions, body);
}

static void print_reducer(Printer *p, const Region *region)
{
    Values arguments = block_arguments(region->first);
    size_t count = arguments.count / 2;
    print_newline(p);
    print_text(p, " reducer");
    for (size_t i = 0; i < count; i++) {
        print_text(p, "(");
        print_parameter(p, values_at(arguments, i), NULL, true);
        print_text(p, ", ");
        print_parameter(p, values_at(arguments, count + i), NULL, true);
        print_text(p, ") ");
    }
    print_text(p, " ");
    print_region(p, region, REGION_TERMINATORS);
}

static void print_reduction(Printer *p, const Op *op, const Part *arguments)
{
    (void)arguments;
    size_t count = op->operand_count / 2;
    for (size_t i = 0; i < count; i++) {
        print_text(p, i ? ", (" : "(");
        print_value(p, op_operand(op, i));
        print_text(p, " init: ");
        print_value(p, op_operand(op, count + i));
        print_text(p, ")");
    }
    const Op *applied = applied_op(p->ctx, op);
    if (applied) {
        print_text(p, " applies ");
        print_text(p, op_name(applied));
    }
    print_text(p, " across dimensions = ");
    print_bracketed_ints(p, stored_ints(p->scratch, op_attr(op, "dimensions")));
    print_dictionary_entries(p, NULL, op->attributes);
    print_text(p, " : ");
    print_functional_type(p, op_operands(op), op_results(op));
    if (!applied)
        print_reducer(p, op_region(op, 0));
}

const Hook hlo_region_hooks[] = {
    {"CondAndBody", "", .parse = parse_loop, .print = print_loop},
    {"Reduction", "", .parse = parse_reduction, .print = print_reduction},
    {0},
};
