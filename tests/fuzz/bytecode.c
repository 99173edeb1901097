/* bytecode.c: the input is bytecode. What reads and verifies must print, and must come back the
 * same from pith's own bytecode. Seeds that are text become bytecode at their first mutation. */
#include "grammar/bytecode/bytecode.h"
#include "api/handles.h"
#include "tests/fuzz/fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

static bool append(void *out, const char *data, size_t size)
{
    put_bytes(out, data, size);
    return true;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, UNUSED unsigned seed)
{
    if (is_bytecode((Str){(char *)data, size}))
        return LLVMFuzzerMutate(data, size, capacity);
    Context *outer = context_create(NULL, NULL);
    Buffer out = buffer_growing(outer->lasting);
    pith_context *context =
        pith_context_create(&(pith_context_options){.allow_unregistered_dialects = true});
    pith_module *module = pith_parse(context, (pith_source){"input", (char *)data, size}, 0);
    if (module && pith_print(module, NULL, PITH_PRINT_BYTECODE, append, &out) &&
        buffer_text(&out).size <= capacity)
        memcpy(data, out.start, size = buffer_text(&out).size);
    pith_context_destroy(context);
    context_destroy(outer);
    return size;
}

/* A LaterHint rightly comes back as an attribute. */
static bool holds_hint(const Op *root)
{
    for_each_nested_op(op, root)
        for_each_item(slot, &op->def->layout.of[SLOT_PROPERTY])
            if (slot->is_hint && dictionary_find(op->properties, slot->name))
                return true;
    return false;
}

pith_module *fuzz(Trial *trial, Str input)
{
    enum { WHOLE = PITH_PRINT_GENERIC | PITH_PRINT_DEBUG_INFO };
    pith_module *module = pith_parse(trial->context, source_of("input", input), 0);
    if (!module)
        return NULL;
    check_printing(trial, module, true);
    Buffer out = buffer_growing(trial->arena);
    if (trial->at_limit || !pith_print(module, NULL, PITH_PRINT_BYTECODE, append, &out))
        return module;
    pith_module *again = pith_parse(trial->context, source_of("again", buffer_text(&out)), 0);
    Str text = printed(trial, module, WHOLE);
    require(trial, again, "its bytecode does not read back", text);
    if (again && !holds_hint(module->ir.root))
        require(trial, str_equal(text, printed(trial, again, WHOLE)), "its bytecode differs", text);
    pith_module_destroy(again);
    return module;
}
