/* merge_save_function.c: move the graph of @tf_quant__save into the graph of @main.
 *
 * Main gets an argument for the checkpoint's file prefix, and a node that returns the prefix once
 * all is saved. Everything is checked first, so an error leaves the module as it was. */
#include "ir/support/buffer.h"
#include "passes/tf/executor.h"
#include "passes/tf/references.h"

#define PREFIX "__tf_file_prefix"
#define INDEX_PATH "tf_saved_model.index_path"

static Attr string(Context *ctx, const char *text)
{
    return attr_string(ctx, str(text));
}

static Loc named_loc(Context *ctx, const char *name)
{
    return loc_of_attr(location_name(ctx, string(ctx, name), common(ctx)->unknown_location));
}

static Op *find_function(Pass *pass, Op *module, const char *name)
{
    Op *op = symbols_find(pass_symbols(pass), module, string(pass->ctx, name));
    return op && op_has(op, TRAIT_FUNCTION) ? op : NULL;
}

static Value *find_prefix(const Op *entry_point)
{
    Block *entry = function_entry(entry_point);
    for (size_t i = 0; i < entry->arguments.count; i++) {
        Attr path = dictionary_get(function_argument_attrs(entry_point, i), INDEX_PATH);
        if (attr_is(path, ATTR_ARRAY) && path->count && attr_is_text(path->children[0], PREFIX))
            return block_argument(entry, i);
    }
    return NULL;
}

/* Empty names in the list are dropped. */
static void list_prefix_as_input(Pass *pass, Op *entry_point)
{
    Context *ctx = pass->ctx;
    Attr signature = op_attr(entry_point, "tf.entry_function");
    Attr inputs = attr_is(signature, ATTR_DICTIONARY) ? dictionary_get(signature, "inputs") : NULL;
    if (!attr_is(inputs, ATTR_STRING))
        return;
    Buffer names = buffer_growing(pass->scratch);
    for (size_t start = 0, end = 0; end <= inputs->size; end++) {
        if (end < inputs->size && inputs->data[end] != ',')
            continue;
        if (end > start) {
            put_bytes(&names, inputs->data + start, end - start);
            put_char(&names, ',');
        }
        start = end + 1;
    }
    put_text(&names, PREFIX ":0");
    inputs = attr_string(ctx, buffer_text(&names));
    rewriter_set_attr(pass->rewriter, entry_point, "tf.entry_function",
                      dictionary_with(ctx, signature, string(ctx, "inputs"), inputs));
}

static void append_argument_attrs(Pass *pass, Op *function, Attr attributes)
{
    AttrVec all = {0};
    for (size_t i = 0; i < function_inputs(function_type(function)).count; i++) {
        Attr own = function_argument_attrs(function, i);
        vec_push(pass->scratch, &all, own ? own : common(pass->ctx)->empty_dictionary);
    }
    vec_push(pass->scratch, &all, attributes);
    rewriter_set_attr(pass->rewriter, function, "arg_attrs", attr_array(pass->ctx, attrs_of(&all)));
}

static Value *add_prefix(Pass *pass, Op *entry_point)
{
    Context *ctx = pass->ctx;
    Attr name = string(ctx, PREFIX);
    NamedAttr path = {string(ctx, INDEX_PATH), attr_array(ctx, (Attrs){&name, 1})};
    append_argument_attrs(pass, entry_point, attr_dictionary(ctx, &path, 1));

    Block *entry = function_entry(entry_point);
    Type type = type_tensor(ctx, (Ints){0}, plain_type(ctx, "tf_type", "string"), NULL);
    Value *prefix = block_add_argument(ctx, entry, type, named_loc(ctx, PREFIX));
    Types inputs = values_types(pass->scratch, block_arguments(entry));
    rewriter_set_signature(
        pass->rewriter, entry_point,
        type_function(ctx, inputs, function_results(function_type(entry_point))));
    list_prefix_as_input(pass, entry_point);
    return prefix;
}

/* A session saves by fetching this node, so it waits for all that the save graph fetched. */
static Value *build_save_node(Pass *pass, Value *prefix, Values controls)
{
    Rewriter *r = pass->rewriter;
    Loc loc = named_loc(pass->ctx, "tf_quant__save_op");
    Types types = {&prefix->type, 1};
    Op *island = build_island(r, loc, controls, types);
    Op *identity = rewriter_build(r, "tf.Identity", loc, values_listed(prefix), types, NULL);
    rewriter_build(r, "tf_executor.yield", loc, op_results(identity), (Types){0}, NULL);
    return island_control(island);
}

static void merge(Pass *pass, Op *entry_point, Op *save)
{
    Rewriter *r = pass->rewriter;
    Value *prefix = find_prefix(entry_point);
    if (!prefix)
        prefix = add_prefix(pass, entry_point);
    rewriter_replace_uses(r, block_argument(function_entry(save), 0), prefix);

    Op *fetch = op_body(function_graph(entry_point))->last;
    Block *nodes = op_body(function_graph(save));
    while (nodes->first != nodes->last)
        rewriter_move(r, nodes->first, fetch->block, fetch);

    ValueVec fetched = {0};
    values_append(pass->scratch, &fetched, op_operands(fetch));
    rewriter_before(r, fetch);
    vec_push(pass->scratch, &fetched, build_save_node(pass, prefix, op_operands(nodes->last)));
    rewriter_before(r, fetch);
    rewriter_build(r, "tf_executor.fetch", fetch->loc, values_of(&fetched), (Types){0}, NULL);
    rewriter_erase(r, fetch);
}

static Status check_unnamed(Pass *pass, Op *function, const char *fate)
{
    for_each_op(op, function->block) {
        ReferenceVec references = function_references(pass, op);
        for_each_item(reference, &references)
            if (reference->function == function)
                return op_error(pass->ctx, reference->user, "refers to @%s, which %s",
                                symbol_name(function)->data, fate);
    }
    return true;
}

static Status check_mergeable(Pass *pass, Op *entry_point, Op *save)
{
    Block *entry = function_entry(save);
    if (!entry->arguments.count)
        return op_error(pass->ctx, save, "must take the file prefix as its first argument");
    for (size_t i = 1; i < entry->arguments.count; i++)
        if (block_argument(entry, i)->uses)
            return op_error(pass->ctx, save, "uses argument #%zu, but gets only the file prefix",
                            i);
    if (function_graph(save)->result_count)
        return op_error(pass->ctx, op_body(function_graph(save))->last,
                        "of the save function must fetch only controls");
    return find_prefix(entry_point) ||
           check_unnamed(pass, entry_point, "would gain an argument for the file prefix");
}

static Status run(Pass *pass, Op *module)
{
    Op *entry_point = find_function(pass, module, "main");
    Op *save = find_function(pass, module, "tf_quant__save");
    if (!entry_point)
        return op_plain_error(pass->ctx, module, "Main function op not found.");
    if (!save)
        return true;
    if (!check_unnamed(pass, save, "would be erased"))
        return false;
    if (function_graph(entry_point) && function_graph(save)) {
        if (!check_mergeable(pass, entry_point, save))
            return false;
        merge(pass, entry_point, save);
    }
    rewriter_erase_unchecked(pass->rewriter, save);
    return true;
}

const PassInfo pass_merge_save_function = {
    .name = "quant-merge-save-function-ops-to-main",
    .title = "MergeSaveFunctionOpsToMainPass",
    .summary = "Move the graph of @tf_quant__save into the graph of @main",
    .anchor = "builtin.module",
    .run = run,
};
