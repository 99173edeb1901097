/* fuzz.c: libFuzzer's entry, and the properties that the targets check beyond "no crash". */
#include "tests/fuzz/fuzz.h"
#include "api/handles.h"
#include "passes/manager/pipeline.h"
#include <stdio.h>
#include <stdlib.h>

/* A few bytes may rightly ask for far more, but that only slows the search. */
enum { MOST_MEMORY = 32 << 20, MOST_TEXT = 1 << 20 };

static void *allocate(void *user, void *old, size_t old_size, size_t new_size)
{
    Trial *trial = user;
    if (new_size > old_size &&
        (new_size > MOST_MEMORY || trial->bytes + new_size - old_size > MOST_MEMORY)) {
        trial->at_limit = true;
        return NULL;
    }
    trial->bytes += new_size - old_size;
    if (new_size)
        return realloc(old, new_size);
    free(old);
    return NULL;
}

static void note_error(const pith_diagnostic *diagnostic, void *user)
{
    Trial *trial = user;
    if (diagnostic->severity != PITH_ERROR)
        return;
    snprintf(trial->error, sizeof trial->error, "%u:%u: %s", diagnostic->location.line,
             diagnostic->location.column, diagnostic->message);
    trial->at_limit |= strstr(trial->error, "the limit") || strstr(trial->error, "deeper than");
}

static void close_context(Trial *trial)
{
    pith_context_destroy(trial->context);
    trial->at_limit = false;
    require(trial, trial->bytes == 0, "memory was not returned", str(""));
    *trial = (Trial){0};
}

/* Loading the bundled dialects takes longer than most inputs do, so a context serves many. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Trial trial;
    pith_context_options options = {note_error, allocate, &trial,
                                    .allow_unregistered_dialects = true};
    if (!trial.context)
        trial.context = pith_context_create(&options);
    /* In a context of its own, so that the target's copies never run out of memory. */
    Context *outer = context_create(NULL, NULL);
    trial.arena = outer->lasting;
    trial.flags = 0;
    trial.number++;
    pith_module_destroy(fuzz(&trial, (Str){(const char *)data, size}));
    context_destroy(outer);
    if (trial.is_spent || trial.at_limit || trial.bytes > MOST_MEMORY / 4)
        close_context(&trial);
    return 0;
}

Str take_first_part(Str *input)
{
    static const char marker[] = "\n// -----\n";
    const char *end = input->data + input->size;
    const char *found = memmem(input->data, input->size, marker, sizeof marker - 1);
    Str first = str_between(input->data, found ? found : end);
    *input = str_between(found ? found + sizeof marker - 1 : end, end);
    return first;
}

pith_source source_of(const char *name, Str text)
{
    return (pith_source){name, text.data, text.size};
}

pith_module *parse_either_way(Trial *trial, Str text)
{
    pith_module *module = pith_parse(trial->context, source_of("input", text), 0);
    if (module)
        return module;
    trial->flags = PITH_ALLOW_UNKNOWN_SYNTAX;
    trial->at_limit = false;
    return pith_parse(trial->context, source_of("input", text), trial->flags);
}

void require(Trial *trial, bool holds, const char *what, Str shown)
{
    if (holds || trial->at_limit)
        return;
    fprintf(stderr, "%.*s\nFINDING: %s; last error: %s\n", STR_ARGS(shown), what, trial->error);
    abort();
}

static bool append(void *user, const char *data, size_t size)
{
    Buffer *out = user;
    put_str(out, (Str){data, size});
    return out->next - out->start < MOST_TEXT;
}

Str printed(Trial *trial, pith_module *module, unsigned form)
{
    Buffer out = buffer_growing(trial->arena);
    bool complete = pith_print(module, NULL, form, append, &out);
    Str text = buffer_text(&out);
    trial->at_limit |= text.size >= MOST_TEXT;
    require(trial, complete, "valid IR does not print", text);
    return text;
}

/* Subscripts are simplified as they are read, so `%i + %i` rightly comes back as `%i * 2`. */
static bool has_repeated_subscript(const Op *root)
{
    for_each_nested_op(op, root)
        for (size_t i = 0; attr_is_text(op->def->dialect->name, "affine") && i < op->operand_count;
             i++)
            for_each_use(use, op_operand(op, i))
                if (use->owner == op && use_index(use) != i)
                    return true;
    return false;
}

static void check_form(Trial *trial, pith_module *module, unsigned form, bool trusted)
{
    Str text = printed(trial, module, form);
    pith_module *again = pith_parse(trial->context, source_of("printed", text), trial->flags);
    require(trial, again || !trusted, "this does not read back", text);
    if (again && trusted && (form || !has_repeated_subscript(module->ir.root))) {
        Str second = printed(trial, again, form);
        if (!str_equal(text, second))
            require(trial, false, "the first reads back as the second",
                    str(arena_format(trial->arena, "%s\n%s", text.data, second.data)));
    }
    pith_module_destroy(again);
}

/* An op of unknown syntax has no generic form, and a custom form may leave locations out. */
void check_printing(Trial *trial, pith_module *module, bool trusted)
{
    if (!(trial->flags & PITH_ALLOW_UNKNOWN_SYNTAX))
        check_form(trial, module, PITH_PRINT_GENERIC | PITH_PRINT_DEBUG_INFO, trusted);
    check_form(trial, module, 0, trusted);
}

/* The printed IR, or else the last error. */
static const char *outcome(Trial *trial, Str text, const char *pipeline, unsigned threads)
{
    trial->context->ctx->shared->thread_limit = threads;
    pith_module *module = pith_parse(trial->context, source_of("input", text), trial->flags);
    const char *result = module && pith_run(module, pipeline)
                             ? printed(trial, module, PITH_PRINT_DEBUG_INFO).data
                             : arena_format(trial->arena, "%s", trial->error);
    pith_module_destroy(module);
    trial->context->ctx->shared->thread_limit = 1;
    return result;
}

void check_threads(Trial *trial, Str text, const char *pipeline)
{
    const char *alone = outcome(trial, text, pipeline, 1),
               *together = outcome(trial, text, pipeline, 2);
    require(trial, strcmp(alone, together) == 0, "threads give the second instead of the first",
            str(arena_format(trial->arena, "%s\n%s", alone, together)));
}

/* Unlike pith_run it does not verify, so that a refusal can be told from broken IR. */
static bool run_pipeline(Call *call)
{
    const Pipeline *pipeline = pipeline_parse(call->scratch, str(call->data));
    call->module->verified = false;
    return pipeline_run(call->ctx, pipeline, call->module->ir.root, &(RunOptions){0});
}

/* Where a pass rightly ends in the verifier's error, as it does in MLIR. */
static bool is_excused(const char *pipeline, const char *error)
{
    static const struct {
        const char *pass, *error;
    } excuses[] = {
        /* To hide a function that a SavedModel exports is the user's mistake. */
        {"symbol-privatize", "exported function"},
        /* A step that folds to 0 was undefined, and as a constant is invalid. */
        {"", "constant step operand"},
        /* The lower dialect allows less than the one that the program was written in. */
        {"-to-llvm", "operand cannot be used as a"},
        {"-to-llvm", "does not reference a valid"},
        {"-to-llvm", "must appear at the module level"},
        {"-to-llvm", "attribute attached to"},
        {"bufferize", "does not reference a valid global"},
        {"bufferize", "'memref.global' op initial value"},
        {"bufferize", "expected offsets to be non-negative"},
    };
    for (size_t i = 0; i < countof(excuses); i++)
        if (strstr(pipeline, excuses[i].pass) && strstr(error, excuses[i].error))
            return true;
    return false;
}

bool check_pipeline(Trial *trial, pith_module *module, const char *pipeline, bool trusted)
{
    if (!call_in_module(module, run_pipeline, (void *)pipeline))
        return false;
    bool valid = pith_verify(module);
    require(trial, valid || !trusted || is_excused(pipeline, trial->error),
            "a pass left IR that does not verify", str(pipeline));
    return valid;
}

void try_pass(Trial *trial, pith_module *module, const PassInfo *info, bool trusted)
{
    const char *items = info->name;
    if (info->anchor && strcmp(info->anchor, "builtin.module") != 0)
        items = arena_format(trial->arena, "%s(%s)", info->anchor, items);
    pith_module *copy = pith_module_clone(module);
    check_pipeline(trial, copy, arena_format(trial->arena, "any(%s)", items), trusted);
    pith_module_destroy(copy);
}

static Status list_passes(Call *call)
{
    Trial *trial = call->data;
    PassInfoVec all = passes_known(call->ctx, call->scratch);
    trial->passes = (PassInfoVec){0};
    for_each_item(info, &all)
        vec_push(trial->arena, &trial->passes, *info);
    return true;
}

void check_every_pass(Trial *trial, pith_module *module, bool trusted)
{
    if (call_in_context(trial->context, list_passes, trial))
        for_each_item(info, &trial->passes)
            try_pass(trial, module, *info, trusted);
}

void check_refinement(Trial *trial, pith_module *module, const char *pipeline, bool trusted)
{
    pith_module *copy = pith_module_clone(module);
    trial->error[0] = '\0';
    pith_run_checked(copy, pipeline, NULL);
    require(trial, !trusted || !strstr(trial->error, "changed what"), "a pass is wrong",
            str(pipeline));
    pith_module_destroy(copy);
}
