/* gpu_format.c: the syntax of kernels and launches, and of the tokens that order async ops. */
#include "dialects/common/phrases.h"
#include "ir/ops/interface.h"

/* custom<Async>(type($token), $dependencies): `async [%a, %b]`, where either part is optional. */

static void parse_async(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    if (parser_accept_keyword(p, "async"))
        vec_push(p->scratch, &arguments[0]->types, field_term(p, arguments[0], NULL, 0));
    if (parser_accept(p, TOKEN_LSQUARE)) {
        parse_value_names(p, &arguments[1]->names);
        parser_expect(p, TOKEN_RSQUARE);
    }
}

static void print_async(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    bool has_token = arguments[0].values.count;
    print_text(p, has_token ? "async" : "");
    if (arguments[1].values.count)
        print_values_between(p, has_token ? " [" : "[", arguments[1].values, "]");
}

/* custom<BareKeyword>($enum): an optional keyword. `$enum` would take the string after it too. */

static void parse_bare_keyword(Parser *p, Draft *draft, Field *const *arguments)
{
    if (parser_at_any_keyword(p))
        arguments[0]->attr = parse_in_form(p, draft, arguments[0]->slot);
}

static void print_bare_keyword(Printer *p, const Op *op, const Part *arguments)
{
    if (arguments[0].attr)
        print_in_form(p, op, arguments[0].slot, arguments[0].attr);
}

/* custom<SizeType>(type($size), type($x), type($y), type($z)): `: i32`, or nothing for `index`.
 * The last three are optional operands that were read earlier, and have the same type. */

static void parse_size_type(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    Type type = parser_accept(p, TOKEN_COLON) ? parse_type(p) : common(p->ctx)->index;
    for (size_t i = 0; arguments[i]; i++)
        if (i == 0 || arguments[i]->names.count)
            vec_push(p->scratch, &arguments[i]->types, type);
}

static void print_size_type(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    Values size = arguments[0].values;
    if (size.count && values_at(size, 0)->type != common(p->ctx)->index) {
        print_text(p, ": ");
        print_value_types(p, size);
    }
}

/* custom<Arguments>($values, type($values)): `args(%a : i32, %b : f32)`, or nothing. */

static void parse_arguments(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    if (!parser_accept_keyword(p, "args"))
        return;
    const char *what = "argument list";
    for (bool more = parse_list_open_in(p, TOKEN_LPAREN, TOKEN_RPAREN, what); more;
         more = parse_list_next_in(p, TOKEN_RPAREN, what)) {
        vec_push(p->scratch, &arguments[0]->names, parse_value_name(p));
        parser_expect(p, TOKEN_COLON);
        vec_push(p->scratch, &arguments[1]->types, parse_type(p));
    }
}

/* `keyword(%a : i32 {attributes}, ...)`, or nothing. */
static void print_typed_list(Printer *p, const char *keyword, Values values, Attr attributes)
{
    if (!values.count)
        return;
    put_format(p->out, "%s(", keyword);
    for (size_t i = 0; i < values.count; i++) {
        print_comma(p, i);
        print_typed_values(p, values_slice(values, i, 1));
        print_dictionary_entries(p, NULL, attributes_at(attributes, i));
    }
    put_char(p->out, ')');
}

static void print_arguments(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    print_typed_list(p, "args", arguments[0].values, NULL);
}

/* Attributions: `workgroup(%a : memref<4xf32>) private(%b : memref<f32>)`. They are the last
 * arguments of the body, and an attribute counts the first kind. */

static const char workgroup_count[] = "workgroup_attributions";

/* Appends them to `entry`. Their attributes go to `property`, and without one they have none. */
static uint32_t parse_attributions(Parser *p, const char *keyword, ParameterVec *entry,
                                   Field *property)
{
    if (!parser_accept_keyword(p, keyword))
        return 0;
    ParameterVec buffers = {0};
    for (bool more = parse_list_open(p, TOKEN_LPAREN, TOKEN_RPAREN); more;
         more = parse_list_next(p, TOKEN_RPAREN)) {
        Parameter buffer = parse_parameter(p, true);
        if (property && parser_at(p, TOKEN_LBRACE)) {
            buffer.attributes = parse_optional_dictionary(p);
            buffer.loc = parse_optional_loc(p);
        }
        vec_push(p->scratch, &buffers, buffer);
        vec_push(p->scratch, entry, buffer);
    }
    if (property)
        property->attr = parameter_attributes(p, &buffers);
    return buffers.count;
}

static void print_attributions(Printer *p, const Op *op, Values buffers)
{
    Attr stated = op_attr(op, workgroup_count);
    size_t count = attr_is(stated, ATTR_INTEGER) ? (size_t)attr_int(stated) : 0;
    print_typed_list(p, " workgroup", values_slice(buffers, 0, count),
                     op_attr(op, "workgroup_attrib_attrs"));
    print_typed_list(p, " private", values_from(buffers, count),
                     op_attr(op, "private_attrib_attrs"));
}

/* For what the syntax says and the op holds as a plain attribute. */
static void add_attribute(Parser *p, Draft *draft, const char *name, Attr value)
{
    Attr key = attr_string(p->ctx, str(name));
    if (dictionary_find(draft->attributes, key))
        parser_fail(p, draft->position,
                    "attribute '%s' occurs more than once in the attribute list", name);
    draft->attributes = dictionary_with(p->ctx, draft->attributes, key, value);
}

/* custom<Function>(): `@f(%a: i32) -> i32 ATTRIBUTIONS kernel attributes {...} {...}` */

static void parse_function(Parser *p, Draft *draft, UNUSED Field *const *arguments)
{
    Attr name = parse_symbol_name(p);
    const char *position = parser_position(p);
    ParameterVec entry = parse_function_signature(p, draft).inputs;
    if (entry.count && !entry.items->name.text.size)
        parser_fail(p, position, "gpu.func requires named arguments");
    uint32_t count =
        parse_attributions(p, "workgroup", &entry, draft_field(p, draft, "workgroup_attrib_attrs"));
    parse_attributions(p, "private", &entry, draft_field(p, draft, "private_attrib_attrs"));
    bool is_kernel = parser_accept_keyword(p, "kernel");
    draft->attributes = parse_optional_attributes(p);
    add_attribute(p, draft, "sym_name", name);
    add_attribute(p, draft, workgroup_count, attr_integer(p->ctx, common(p->ctx)->i64, count));
    if (is_kernel)
        add_attribute(p, draft, "gpu.kernel", common(p->ctx)->unit);
    parse_region_into(p, draft_field(p, draft, "body"), entry.count ? &entry : NULL);
}

static void print_function(Printer *p, const Op *op, UNUSED const Part *arguments)
{
    bool is_kernel = attr_is(op_attr(op, "gpu.kernel"), ATTR_UNIT);
    const char *const elided[] = {"sym_name",
                                  "function_type",
                                  "arg_attrs",
                                  "res_attrs",
                                  workgroup_count,
                                  "workgroup_attrib_attrs",
                                  "private_attrib_attrs",
                                  is_kernel ? "gpu.kernel" : NULL,
                                  NULL};
    const Region *body = op_region(op, 0);
    put_char(p->out, ' ');
    print_symbol_name(p, attr_str(symbol_name(op)));
    print_signature(p, op);
    print_attributions(
        p, op, values_from(entry_arguments(body), function_inputs(function_type(op)).count));
    print_text(p, is_kernel ? " kernel" : "");
    print_op_attrs(p, op, "attributes", elided);
    put_char(p->out, ' ');
    print_region(p, body, REGION_TERMINATORS);
}

/* custom<Launch>(): `async [%t] clusters(...) in (...) blocks(...) in (...) threads(...) in (...)
 * dynamic_shared_memory_size %n module(@m) function(@f) ATTRIBUTIONS {...} {attributes}` */

enum { AXES = 3, PLAIN_ARGUMENTS = 4 * AXES, CLUSTER_ARGUMENTS = 6 * AXES };

/* `blocks(%x, %y, %z) in (%nx = %a, %ny = %b, %nz = %c)` names six arguments of the body. */
typedef struct Level {
    const char *keyword, *operands[AXES];
    uint32_t first_id, first_size;
} Level;

static const Level levels[] = {
    {"clusters", {"clusterSizeX", "clusterSizeY", "clusterSizeZ"}, 12, 15},
    {"blocks", {"gridSizeX", "gridSizeY", "gridSizeZ"}, 0, 6},
    {"threads", {"blockSizeX", "blockSizeY", "blockSizeZ"}, 3, 9},
};
static const char *const outlined_names[] = {"module", "function"};

static void parse_level(Parser *p, Draft *draft, const Level *level, Parameter *entry)
{
    parser_expect_keyword(p, level->keyword);
    const char *position = parser_position(p);
    ParameterVec ids = parse_induction_variables(p, common(p->ctx)->index), sizes = {0};
    ValueNameVec names = {0};
    parser_expect_keyword(p, "in");
    parse_assignments(p, &sizes, &names);
    if (ids.count != AXES || sizes.count != AXES)
        parser_fail(p, position, "expected %d indices and %d sizes", AXES, AXES);
    for (size_t i = 0; i < AXES; i++) {
        sizes.items[i].type = common(p->ctx)->index;
        entry[level->first_id + i] = ids.items[i];
        entry[level->first_size + i] = sizes.items[i];
        vec_push(p->scratch, &draft_field(p, draft, level->operands[i])->names, names.items[i]);
    }
}

static void print_level(Printer *p, const Op *op, const Level *level, Values entry)
{
    Value *sizes[AXES];
    for (size_t i = 0; i < AXES; i++)
        sizes[i] = op_value(op, level->operands[i]);
    put_format(p->out, " %s", level->keyword);
    print_values_between(p, "(", values_slice(entry, level->first_id, AXES), ") in ");
    print_assignments(p, values_slice(entry, level->first_size, AXES), values_array(sizes, AXES));
}

static void parse_launch_options(Parser *p, Draft *draft)
{
    if (parser_accept_keyword(p, "dynamic_shared_memory_size"))
        vec_push(p->scratch, &draft_field(p, draft, "dynamicSharedMemorySize")->names,
                 parse_value_name(p));
    for (size_t i = 0; i < countof(outlined_names); i++)
        if (parser_accept_keyword(p, outlined_names[i])) {
            parser_expect(p, TOKEN_LPAREN);
            draft_field(p, draft, outlined_names[i])->attr = parse_attr_of_kind(p, ATTR_SYMBOL);
            parser_expect(p, TOKEN_RPAREN);
        }
}

static void print_launch_options(Printer *p, const Op *op)
{
    Values memory = op_values(op, "dynamicSharedMemorySize");
    if (memory.count)
        print_values_between(p, " dynamic_shared_memory_size ", memory, "");
    for (size_t i = 0; i < countof(outlined_names); i++)
        if (op_attr(op, outlined_names[i])) {
            put_format(p->out, " %s(", outlined_names[i]);
            print_attr(p, op_attr(op, outlined_names[i]));
            put_char(p->out, ')');
        }
}

static void parse_launch(Parser *p, Draft *draft, UNUSED Field *const *arguments)
{
    Field *async[] = {draft_field(p, draft, "asyncToken"),
                      draft_field(p, draft, "asyncDependencies")};
    parse_async(p, draft, async);
    bool has_clusters = parser_at_keyword(p, "clusters");
    uint32_t size = has_clusters ? CLUSTER_ARGUMENTS : PLAIN_ARGUMENTS;
    ParameterVec entry = {arena_array(p->scratch, Parameter, size), size, size};
    for (size_t i = has_clusters ? 0 : 1; i < countof(levels); i++)
        parse_level(p, draft, &levels[i], entry.items);
    parse_launch_options(p, draft);
    uint32_t count = parse_attributions(p, "workgroup", &entry, NULL);
    parse_attributions(p, "private", &entry, NULL);
    parse_region_into(p, draft_field(p, draft, "body"), &entry);
    draft->attributes = parse_optional_dictionary(p);
    add_attribute(p, draft, workgroup_count, attr_integer(p->ctx, common(p->ctx)->i64, count));
}

static void print_launch(Printer *p, const Op *op, UNUSED const Part *arguments)
{
    static const char *const elided[] = {"operandSegmentSizes", workgroup_count, "module",
                                         "function", NULL};
    const Part async[] = {{.values = op_results(op)},
                          {.values = op_values(op, "asyncDependencies")}};
    Values entry = entry_arguments(op_region(op, 0));
    bool has_clusters = op_values(op, "clusterSizeX").count;
    print_text(p, op->result_count || async[1].values.count ? " " : "");
    print_async(p, op, async);
    for (size_t i = has_clusters ? 0 : 1; i < countof(levels); i++)
        print_level(p, op, &levels[i], entry);
    print_launch_options(p, op);
    print_attributions(p, op,
                       values_from(entry, has_clusters ? CLUSTER_ARGUMENTS : PLAIN_ARGUMENTS));
    put_char(p->out, ' ');
    print_region(p, op_region(op, 0), REGION_TERMINATORS);
    print_op_attrs(p, op, NULL, elided);
}

const Hook gpu_format_hooks[] = {
    {"gpu.Async", TAKES(ARG_TYPES, ARG_OPERANDS), .parse = parse_async, .print = print_async},
    {"gpu.BareKeyword", TAKES(ARG_PROPERTY), .parse = parse_bare_keyword,
     .print = print_bare_keyword},
    {"gpu.SizeType", TAKES(ARG_TYPES, ARG_TYPES, ARG_TYPES, ARG_TYPES), .parse = parse_size_type,
     .print = print_size_type},
    {"gpu.Arguments", TAKES(ARG_OPERANDS, ARG_TYPES), .parse = parse_arguments,
     .print = print_arguments},
    {"gpu.Function", .parse = parse_function, .print = print_function},
    {"gpu.Launch", .parse = parse_launch, .print = print_launch},
    {0},
};
