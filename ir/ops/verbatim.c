/* verbatim.c: the terms that hold text of unknown syntax. */
#include "ir/verbatim.h"

Attr attr_verbatim(Context *ctx, Str text, Attrs terms)
{
    return term_intern(
        ctx, &(TermKey){ATTR_VERBATIM, 0, terms.items, terms.count, text.data, text.size});
}

Attr attr_aliased(Context *ctx, Str name, Attr term)
{
    Attr children[] = {attr_string(ctx, name), term};
    return term_intern(ctx, &(TermKey){.kind = ATTR_ALIASED, .children = children, .count = 2});
}

Attr opaque_with_holes(Context *ctx, Attr opaque, Attr body)
{
    Attr children[] = {opaque->children[0], attr_type(opaque), body};
    return term_intern(ctx, &(TermKey){opaque->kind, 0, children, 3, opaque->data, opaque->size});
}

Attr opaque_holes(Attr opaque)
{
    return opaque->count == 3 ? opaque->children[2] : NULL;
}

Type type_unknown(Context *ctx)
{
    return term_intern(ctx, &(TermKey){.kind = TYPE_UNKNOWN});
}
