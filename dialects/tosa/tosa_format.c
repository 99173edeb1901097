/* tosa_format.c: enums as bare keywords, the head of tosa.cond_if and the type of tosa.variable. */
#include "dialects/common/phrases.h"
#include "ir/expr/constraint.h"
#include "ir/terms/elements.h"

/* KeywordDictionary(attr-dict): ` {axis = 1 : i32, mode = BILINEAR}`, in which a property that
 * wraps an enum is only its keyword. */

/* The attribute that the property holds, if its one parameter is an enum; else NULL. */
static const TermDef *enum_wrapper(const Layout *layout, Attr name)
{
    const Slot *slot = layout_find(layout, attr_str(name));
    const TermDef *def = slot && slot->constraint ? slot->constraint->def : NULL;
    const Constraint *value =
        def && def->layout.all.count == 1 ? def->layout.all.items->constraint : NULL;
    return value && value->enumeration ? def : NULL;
}

static Attr parse_entry_value(Parser *p, const Draft *draft, Attr name)
{
    const TermDef *def = enum_wrapper(draft->layout, name);
    if (!def || !parser_at_any_keyword(p))
        return parse_attr(p);
    const EnumDef *cases = def->layout.all.items->constraint->enumeration;
    Str keyword = parse_keyword(p);
    const EnumCase *item = enum_case_named(cases, keyword);
    if (!item)
        parser_fail(p, keyword.data, "invalid %s value: %.*s", name->data, STR_ARGS(keyword));
    Attr value = attr_integer(p->ctx, cases->type, (int64_t)item->value);
    return attr_declared(p->ctx, def, &value);
}

static void parse_keyword_dictionary(Parser *p, Draft *draft, UNUSED Field *const *arguments)
{
    if (!parser_at(p, TOKEN_LBRACE))
        return;
    const char *position = parser_position(p);
    NamedAttrVec entries = {0};
    for (bool more = parse_list_open(p, TOKEN_LBRACE, TOKEN_RBRACE); more;
         more = parse_list_next(p, TOKEN_RBRACE)) {
        Attr name =
            parser_at(p, TOKEN_STRING) ? parse_string(p) : attr_string(p->ctx, parse_keyword(p));
        if (!name->size)
            parser_fail(p, position, "expected valid attribute name");
        Attr value = parser_accept(p, TOKEN_EQUAL) ? parse_entry_value(p, draft, name)
                                                   : common(p->ctx)->unit;
        vec_push(p->scratch, &entries, (NamedAttr){name, value});
    }
    Attr dictionary = attr_dictionary(p->ctx, entries.items, entries.count);
    for (size_t i = 1; i < entries.count; i++)
        if (entries.items[i].name == entries.items[i - 1].name)
            parser_fail(p, position, "duplicate key '%s' in dictionary attribute",
                        entries.items[i].name->data);
    draft->attributes = entries.count ? dictionary : NULL;
}

static void print_keyword_dictionary(Printer *p, const Op *op, const Part *arguments)
{
    size_t count = dictionary_count(arguments[0].attr);
    for (size_t i = 0; i < count; i++) {
        NamedAttr entry = dictionary_at(arguments[0].attr, i);
        const TermDef *def = enum_wrapper(&op->def->layout, entry.name);
        Attr keyword = def && term_def(entry.value) == def ? wrapped_keyword(entry.value) : NULL;
        print_text(p, i ? ", " : " {");
        print_keyword_or_string(p, attr_str(entry.name));
        print_text(p, " = ");
        if (attr_is(keyword, ATTR_STRING))
            put_str(p->out, attr_str(keyword));
        else
            print_attr(p, entry.value);
    }
    print_text(p, count ? "}" : "");
}

/* IfHead(type($condition), $inputs, type($inputs), type($results)):
 * ` (%a = %x) : tensor<i1> (tensor<f32>) -> tensor<f32>`. The names before the `=` only repeat
 * those that the first region gives its arguments. */

static void parse_if_head(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    ParameterVec repeated = {0};
    bool has_inputs = parser_at(p, TOKEN_LPAREN);
    if (has_inputs)
        parse_assignments(p, &repeated, &arguments[1]->names);
    parser_expect(p, TOKEN_COLON);
    vec_push(p->scratch, &arguments[0]->types, parse_type(p));
    if (has_inputs)
        parse_functional_type(p, arguments[2], arguments[3]);
    else
        parse_optional_arrow_types(p, &arguments[3]->types);
    if (arguments[2]->types.count != repeated.count)
        parser_fail(p, parser_position(p),
                    "expected as many input types as operands (expected %u got %u)", repeated.count,
                    arguments[2]->types.count);
}

static void print_if_head(Printer *p, const Op *op, const Part *arguments)
{
    Values inputs = arguments[1].values, results = arguments[3].values;
    if (inputs.count) {
        print_text(p, " ");
        print_assignments(p, entry_arguments(op_region(op, 0)), inputs);
    }
    print_text(p, " : ");
    print_value_types(p, arguments[0].values);
    if (inputs.count) {
        print_text(p, " ");
        print_functional_type(p, inputs, results);
    } else if (results.count) {
        print_arrow_types(p, results, false);
    } else {
        print_text(p, " -> ()");
    }
}

/* VariableType($shape, $element, $value): `= dense<0.0> : tensor<2xf32>`, or `: tensor<?xf32>`.
 * The shape is a tensor of indices, with -1 for a dynamic size. */

static void parse_variable_type(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    Context *ctx = p->ctx;
    Type type;
    if (parser_accept(p, TOKEN_EQUAL)) {
        arguments[2]->attr = parse_attr(p);
        type = attr_type(arguments[2]->attr);
    } else {
        parser_expect(p, TOKEN_COLON);
        type = parse_type(p);
    }
    if (!type_is_ranked(type))
        parser_fail(p, parser_position(p), "expected %s type",
                    type_is_shaped(type) ? "ranked" : "shaped");
    AttrVec sizes = {0};
    Ints shape = type_shape(type);
    for_each_item(size, &shape)
        vec_push(p->scratch, &sizes,
                 attr_integer(ctx, common(ctx)->index, *size == DYNAMIC ? -1 : *size));
    Type list = type_tensor(ctx, (Ints){&(int64_t){sizes.count}, 1}, common(ctx)->index, NULL);
    arguments[0]->attr = attr_dense_of(ctx, list, attrs_of(&sizes));
    arguments[1]->attr = type_element(type);
}

static void print_variable_type(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    if (arguments[2].attr) {
        print_text(p, "= ");
        print_attr(p, arguments[2].attr);
        return;
    }
    IntVec shape = {0};
    for (int64_t i = 0; i < type_element_count(attr_type(arguments[0].attr)); i++) {
        int64_t size = dense_int_at(arguments[0].attr, (size_t)i);
        vec_push(p->scratch, &shape, size < 0 ? DYNAMIC : size);
    }
    print_text(p, ": ");
    print_type(p, type_tensor(p->ctx, ints_of(&shape), arguments[1].attr, NULL));
}

const Hook tosa_hooks[] = {
    {"tosa.KeywordDictionary", TAKES(ARG_ATTR_DICT), .parse = parse_keyword_dictionary,
     .print = print_keyword_dictionary},
    {"tosa.IfHead", TAKES(ARG_TYPES, ARG_OPERANDS, ARG_TYPES, ARG_TYPES), .parse = parse_if_head,
     .print = print_if_head},
    {"tosa.VariableType", TAKES(ARG_PROPERTY, ARG_PROPERTY, ARG_PROPERTY),
     .parse = parse_variable_type, .print = print_variable_type},
    {0},
};
