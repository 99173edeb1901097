/* linalg_format.c: the syntax of structured ops, all built around `ins(...) outs(...)`. */
#include "dialects/linalg/structured.h"
#include "grammar/format/format.h"
#include "ir/expr/constraint.h"
#include "passes/analysis/equivalence.h"

/* Operands and attributes */

/* The dictionary may hold properties, which are sorted out when the op is made. */
static void add_attributes(Parser *p, Draft *draft, Attr dictionary)
{
    for (size_t i = 0; i < dictionary_count(dictionary); i++) {
        Attr name = dictionary_at(dictionary, i).name;
        if (dictionary_find(draft->attributes, name))
            parser_fail(p, draft->position,
                        "attribute '%s' occurs more than once in the attribute list", name->data);
    }
    bool is_first = !dictionary_count(draft->attributes);
    draft->attributes =
        is_first ? dictionary : merge_dictionaries(p, draft->attributes, dictionary);
}

static void parse_operand_group(Parser *p, const char *keyword, Field *field)
{
    if (!parser_accept_keyword(p, keyword))
        return;
    const char *start = parser_position(p);
    parser_expect(p, TOKEN_LPAREN);
    const char *position = *keyword == 'i' ? parser_position(p) : start;
    parse_typed_values(p, field);
    parser_expect(p, TOKEN_RPAREN);
    expect_type_count(p, position, field->names.count, field->types.count);
}

typedef struct Operands {
    Field *inputs, *outputs;
    Types types; /* of both */
} Operands;

/* `<{properties}> {attributes} ins(%a : T) outs(%b : U)`, each of which is optional. */
static Operands parse_operands(Parser *p, Draft *draft)
{
    const Slots *slots = &draft->layout->of[SLOT_OPERAND];
    if (slots->count != 2 || draft->layout->of[SLOT_RESULT].count != 1 ||
        draft->layout->of[SLOT_REGION].count != 1)
        parser_fail(p, draft->position, "needs two operand slots, a result slot and a region");
    add_attributes(p, draft, parse_optional_properties(p, draft->def));
    add_attributes(p, draft, parse_optional_dictionary(p));
    Field *inputs = &draft->fields[slots->items->number], *outputs = inputs + 1, both = {0};
    parse_operand_group(p, "ins", inputs);
    parse_operand_group(p, "outs", outputs);
    field_add_types(p, &both, attrs_of(&inputs->types));
    field_add_types(p, &both, attrs_of(&outputs->types));
    return (Operands){inputs, outputs, attrs_of(&both.types)};
}

static void print_operand_group(Printer *p, const char *opening, Values values)
{
    if (!values.count)
        return;
    print_text(p, opening);
    print_typed_values(p, values);
    put_char(p->out, ')');
}

static void print_operands(Printer *p, const Op *op)
{
    print_operand_group(p, " ins(", structured_inputs(op));
    print_operand_group(p, " outs(", structured_outputs(op));
}

/* NamedStructuredOp(): `indexing_maps = [...] {attributes} ins(...) outs(...) -> T` */

/* What the trait ImpliedBody gives, or else the default of the property; maybe NULL. */
static Attr usual_maps(Context *ctx, Arena *arena, const Slot *slot, Datum maps)
{
    if (maps.kind != DATUM_LIST)
        return maps.kind ? datum_as_attr(maps) : slot->default_value;
    Attr *items = arena_array(arena, Attr, maps.count);
    for (size_t i = 0; i < maps.count; i++)
        if (!(items[i] = datum_as_attr(maps.items[i])))
            return NULL;
    return attr_array(ctx, (Attrs){items, maps.count});
}

static Attr parse_optional_maps(Parser *p, const Slot *slot)
{
    if (!slot || !parser_accept_keyword(p, "indexing_maps")) {
        if (slot && slot->arity == ARITY_ONE)
            parser_fail(p, parser_position(p), "expected 'indexing_maps' attribute");
        return NULL;
    }
    parser_expect(p, TOKEN_EQUAL);
    Attr maps = parse_attr_of_kind(p, ATTR_ARRAY);
    for (size_t i = 0; i < maps->count; i++)
        if (maps->children[i]->kind != ATTR_AFFINE_MAP)
            parser_fail(p, parser_position(p),
                        "element of indexing_maps array is not an affine_map");
    return maps;
}

static void parse_named(Parser *p, Draft *draft, UNUSED Field *const *arguments)
{
    const Slot *slot = layout_find(draft->layout, str("indexing_maps"));
    Attr maps = parse_optional_maps(p, slot);
    const char *position = parser_position(p);
    Operands operands = parse_operands(p, draft);
    add_attributes(p, draft, parse_optional_dictionary(p));
    parse_optional_arrow_types(p, &only_field(draft, SLOT_RESULT)->types);
    imply_body(p, draft, operands.types, position);
    const Expr *usual = trait_expr(draft->def, "ImpliedBody", IMPLIED_MAPS);
    if (slot && !maps)
        maps = usual_maps(p->ctx, p->scratch, slot, usual ? draft_eval(p, draft, usual) : NO_DATUM);
    if (maps)
        add_attributes(p, draft, dictionary_with(p->ctx, NULL, slot->name, maps));
}

static void print_named_attributes(Printer *p, Eval *eval)
{
    const OpDef *def = eval->op->def;
    const Slots *properties = &def->layout.of[SLOT_PROPERTY];
    const char **elided = arena_array(p->scratch, const char *, properties->count + 2);
    size_t count = 0;
    for_each_item(slot, properties)
        if (format_shows(def->format, slot) || attr_is_text(slot->name, "indexing_maps"))
            elided[count++] = slot->name->data;
    Attr memo = maps_memo_name(eval);
    elided[count] = memo ? memo->data : NULL;
    print_op_attrs(p, eval->op, NULL, elided);
}

static void print_named(Printer *p, const Op *op, UNUSED const Part *arguments)
{
    Eval eval = {p->ctx, p->scratch, .op = op};
    const Slot *slot = layout_find(&op->def->layout, str("indexing_maps"));
    Attr maps = slot ? op_slot_attr(op, slot) : NULL;
    const Expr *usual = trait_expr(op->def, "ImpliedBody", IMPLIED_MAPS);
    if (maps &&
        maps != usual_maps(p->ctx, p->scratch, slot, usual ? expr_eval(&eval, usual) : NO_DATUM)) {
        print_text(p, " indexing_maps = ");
        print_attr(p, maps);
    }
    print_named_attributes(p, &eval);
    print_operands(p, op);
    print_arrow_types(p, op_results(op), false);
}

/* GenericStructuredOp(): `{indexing_maps = ...} ins(...) outs(...) attrs = {...} {...} -> T` */

/* The syntax has a string where the op has an attribute that wraps an enum. */
static Attr parse_iterator(Parser *p, Attr written, const Slot *slot, const char *position)
{
    if (!attr_is(written, ATTR_STRING))
        return written;
    const TermDef *def =
        slot->constraint && slot->constraint->item ? slot->constraint->item->def : NULL;
    Eval eval = {.ctx = p->ctx, .arena = p->scratch};
    Datum keyword = datum_attr(written);
    Attr iterator = def && def->layout.all.count == 1 ? term_build(&eval, def, &keyword) : NULL;
    if (!iterator)
        parser_fail(p, position, "unexpected iterator_type (%s)", written->data);
    return iterator;
}

static Attr parse_leading_dictionary(Parser *p, Draft *draft)
{
    const char *position = parser_position(p);
    const Slot *slot = draft_field(p, draft, "iterator_types")->slot;
    Attr dictionary = parse_attr_of_kind(p, ATTR_DICTIONARY);
    Attr written = dictionary_find(dictionary, slot->name);
    if (!attr_is(written, ATTR_ARRAY))
        parser_fail(p, position, "expected \"iterator_types\" array attribute");
    Attr *iterators = arena_array(p->scratch, Attr, written->count);
    for (size_t i = 0; i < written->count; i++)
        iterators[i] = parse_iterator(p, written->children[i], slot, parser_position(p));
    Attr array = attr_array(p->ctx, (Attrs){iterators, written->count});
    return dictionary_with(p->ctx, dictionary, slot->name, array);
}

static void parse_generic(Parser *p, Draft *draft, UNUSED Field *const *arguments)
{
    add_attributes(p, draft, parse_leading_dictionary(p, draft));
    parse_operands(p, draft);
    if (parser_accept_keyword(p, "attrs")) {
        parser_expect(p, TOKEN_EQUAL);
        add_attributes(p, draft, parse_optional_dictionary(p));
    }
    parse_region_into(p, only_field(draft, SLOT_REGION), NULL);
    parse_optional_arrow_types(p, &only_field(draft, SLOT_RESULT)->types);
}

static void print_iterators(Printer *p, Attr iterators)
{
    print_text(p, "iterator_types = [");
    for (size_t i = 0; i < iterators->count; i++) {
        print_comma(p, i);
        print_attr(p, wrapped_keyword(iterators->children[i]));
    }
    put_char(p->out, ']');
}

static void print_generic(Printer *p, const Op *op, UNUSED const Part *arguments)
{
    print_text(p, " {");
    for (size_t i = 0, printed = 0; i < dictionary_count(op->properties); i++) {
        NamedAttr entry = dictionary_at(op->properties, i);
        if (attr_is_text(entry.name, "operandSegmentSizes"))
            continue;
        print_comma(p, printed++);
        if (attr_is_text(entry.name, "iterator_types") && attr_is(entry.value, ATTR_ARRAY))
            print_iterators(p, entry.value);
        else
            print_entry(p, entry);
    }
    put_char(p->out, '}');
    print_operands(p, op);
    print_text(p, op->attributes ? " attrs = " : "");
    print_dictionary_entries(p, NULL, op->attributes);
    put_char(p->out, ' ');
    print_region(p, op_region(op, 0), REGION_ENTRY_ARGUMENTS | REGION_TERMINATORS);
    print_arrow_types(p, op_results(op), false);
}

/* What the next three directives share: `ins(...) outs(...) dimensions = [0] {attributes}`.
 * The list is the op's property, if it has one. Each tensor output gives a result. */

static Operands parse_destination_style(Parser *p, Draft *draft)
{
    Operands operands = parse_operands(p, draft);
    for_each_item(type, &operands.outputs->types)
        if ((*type)->kind == TYPE_TENSOR && type_is_ranked(*type))
            vec_push(p->scratch, &only_field(draft, SLOT_RESULT)->types, *type);
    for_each_item(slot, &draft->layout->of[SLOT_PROPERTY]) {
        parser_expect_keyword(p, slot->name->data);
        parser_expect(p, TOKEN_EQUAL);
        Attr list = parse_in_form(p, draft, slot);
        add_attributes(p, draft, dictionary_with(p->ctx, NULL, slot->name, list));
    }
    add_attributes(p, draft, parse_optional_dictionary(p));
    return operands;
}

static void print_destination_style(Printer *p, const Op *op, UNUSED const Part *arguments)
{
    print_operands(p, op);
    for_each_item(slot, &op->def->layout.of[SLOT_PROPERTY]) {
        put_format(p->out, " %s = ", slot->name->data);
        print_in_form(p, op, slot, op_slot_attr(op, slot));
        put_char(p->out, ' ');
    }
    print_dictionary_entries(p, NULL, op->attributes);
}

/* RearrangingOp(): the body yields the input. Its arguments have the locations of the operands. */

static void parse_rearranging(Parser *p, Draft *draft, UNUSED Field *const *arguments)
{
    Operands operands = parse_destination_style(p, draft);
    Block *body = new_body(p, draft, operands.types);
    size_t next = 0;
    for (const Field *field = operands.inputs; field <= operands.outputs; field++)
        for (size_t i = 0; i < field->names.count; i++) {
            Value *operand = parser_resolve(p, field->names.items[i], field->types.items[i]);
            ((Argument *)block_argument(body, next++))->loc = value_loc(operand);
        }
    Values input = values_slice(block_arguments(body), 0, next != 0);
    append_terminator(p, body, "linalg.yield", input, draft->loc);
}

static bool passes_input_on(UNUSED Context *ctx, const Op *op)
{
    const Block *body = plain_body(op);
    return body && body->first == body->last && op->operand_count &&
           body->last->operand_count == 1 && op_operand(body->last, 0) == block_argument(body, 0);
}

/* MappingOp() and ReducingOp(): the body follows as `(%a: T, %b: T) {...}`, or else comes first as
 * `{ arith.addf }`. That op gets the inputs, and in a reduction the accumulator before them. */

static Values payload_operands(Arena *arena, const Block *body, bool reduces)
{
    Values arguments = block_arguments(body);
    ValueVec operands = {0};
    if (reduces && arguments.count)
        vec_push(arena, &operands, values_at(arguments, arguments.count - 1));
    values_append(arena, &operands,
                  values_slice(arguments, 0, arguments.count - !!arguments.count));
    return values_of(&operands);
}

static OpSpec parse_payload(Parser *p)
{
    const char *position = parser_position(p);
    OpSpec spec = {.def = op_def_named(p->ctx, parse_keyword(p))};
    if (!spec.def->registered && !p->ctx->shared->allow_unregistered_dialects)
        parser_fail(p, position, "has the unknown op '%s' for its body", spec.def->name->data);
    spec.attributes = parse_optional_dictionary(p);
    spec.attributes = dictionary_count(spec.attributes) ? spec.attributes : NULL;
    parser_expect(p, TOKEN_RBRACE);
    return spec;
}

static void parse_with_payload(Parser *p, Draft *draft, bool reduces)
{
    OpSpec payload = parser_accept(p, TOKEN_LBRACE) ? parse_payload(p) : (OpSpec){0};
    Operands operands = parse_destination_style(p, draft);
    if (!payload.def) {
        parse_region_with_arguments(p, only_field(draft, SLOT_REGION));
    } else if (operands.types.count) {
        Block *body = new_body(p, draft, operands.types);
        payload.loc = draft->loc;
        payload.operands = payload_operands(p->scratch, body, reduces);
        payload.results = (Types){&vec_last(&body->arguments)->type, 1};
        Op *inner = op_create(p->ctx, &payload);
        op_insert(inner, body, NULL);
        append_terminator(p, body, "linalg.yield", op_results(inner), draft->loc);
    }
}

/* The only op of the body, if the short form `{ name }` would be read back as this body; or
 * NULL. */
static const Op *find_payload(Arena *arena, const Block *body, bool reduces)
{
    const Op *inner = body->first, *end = body->last;
    if (inner->next != end || inner->region_count || inner->result_count != 1 || end->attributes ||
        end->operand_count != 1 || op_operand(end, 0) != op_result(inner, 0))
        return NULL;
    if (!inner->def->registered &&
        (inner->properties || !is_bare_identifier(attr_str(inner->def->name))))
        return NULL;
    Values operands = payload_operands(arena, body, reduces);
    return operands.count && values_equal(operands, op_operands(inner)) ? inner : NULL;
}

/* Of its properties, only fast-math flags are left out when they have their default. */
static void print_payload(Printer *p, const Op *payload)
{
    const char *elided[2] = {0};
    for_each_item(slot, &payload->def->layout.of[SLOT_PROPERTY])
        if (term_is(slot->default_value, "arith.fastmath") &&
            op_slot_attr(payload, slot) == slot->default_value)
            elided[0] = slot->name->data;
    put_format(p->out, " { %s", op_name(payload));
    print_op_attrs(p, payload, NULL, elided);
    print_text(p, " }");
}

static void print_with_payload(Printer *p, const Op *op, bool reduces)
{
    const Op *payload = find_payload(p->scratch, op_region(op, 0)->first, reduces);
    if (payload)
        print_payload(p, payload);
    print_destination_style(p, op, NULL);
    if (payload)
        return;
    p->indent += 2;
    print_newline(p);
    print_region_with_arguments(p, op_region(op, 0));
    p->indent -= 2;
}

static void parse_mapping(Parser *p, Draft *draft, UNUSED Field *const *arguments)
{
    parse_with_payload(p, draft, false);
}

static void print_mapping(Printer *p, const Op *op, UNUSED const Part *arguments)
{
    print_with_payload(p, op, false);
}

static void parse_reducing(Parser *p, Draft *draft, UNUSED Field *const *arguments)
{
    parse_with_payload(p, draft, true);
}

static void print_reducing(Printer *p, const Op *op, UNUSED const Part *arguments)
{
    print_with_payload(p, op, true);
}

const Hook linalg_syntax_hooks[] = {
    {"linalg.NamedStructuredOp", .parse = parse_named, .print = print_named,
     .can_print = has_implied_body},
    {"linalg.GenericStructuredOp", .parse = parse_generic, .print = print_generic},
    {"linalg.RearrangingOp", .parse = parse_rearranging, .print = print_destination_style,
     .can_print = passes_input_on},
    {"linalg.MappingOp", .parse = parse_mapping, .print = print_mapping},
    {"linalg.ReducingOp", .parse = parse_reducing, .print = print_reducing},
    {0},
};
