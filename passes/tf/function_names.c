/* function_names.c: the names that TensorFlow gives the functions that it makes from regions. */
#include "passes/tf/function_names.h"
#include "ir/support/buffer.h"

static void put_node_names(Buffer *out, Attr loc, bool *is_first)
{
    if (loc->kind == LOC_CALL_SITE) {
        put_node_names(out, loc->children[0], is_first);
    } else if (loc->kind == LOC_FUSED) {
        for (size_t i = 1; i < loc->count; i++)
            put_node_names(out, loc->children[i], is_first);
    } else {
        /* A node is named as "node@function", and its kind of op as "Kind:". */
        Str name = loc->kind == LOC_NAME ? attr_str(loc->children[0]) : str("");
        name.size = strcspn(name.data, "@");
        if (name.size && name.data[name.size - 1] == ':')
            return;
        put_text(out, *is_first ? "" : ";");
        put_str(out, name);
        *is_first = false;
    }
}

const char *name_numbered(Namer *namer, const char *wanted)
{
    void **count = table_slot(namer->pass->scratch, &namer->counts, str(wanted));
    size_t earlier = (uintptr_t)*count;
    *count = (void *)(earlier + 1);
    return earlier ? arena_format(namer->pass->scratch, "%s%zu", wanted, earlier) : wanted;
}

const char *name_of_node(Namer *namer, const Op *op)
{
    Buffer names = buffer_growing(namer->pass->scratch);
    put_node_names(&names, loc_attr(namer->pass->ctx, op->loc), &(bool){true});
    const char *text = arena_copy_str(namer->pass->scratch, buffer_text(&names)).data;
    return name_numbered(namer, text[strspn(text, ";")] ? text : op_name(op));
}

Attr name_for_function(Namer *namer, const char *wanted)
{
    Pass *pass = namer->pass;
    Attr name = attr_string(pass->ctx, str(wanted));
    while (symbols_find_possible(pass_symbols(pass), namer->module, name))
        name = attr_string(pass->ctx,
                           str(arena_format(pass->scratch, "%s_%u", wanted, namer->next_suffix++)));
    return name;
}
