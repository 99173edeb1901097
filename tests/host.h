/* host.h: what the tests of pith.h share: a context whose diagnostics and memory are watched. */
#ifndef PITH_TESTS_HOST_H
#define PITH_TESTS_HOST_H

#include "api/pith.h"
#include <setjmp.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

typedef struct Host {
    pith_context *context;
    char log[4096]; /* the diagnostics, a line each, as far as they fit */
    size_t error_count;
    bool is_out_of_memory;
    atomic_size_t bytes;
    bool separately;
} Host;

static inline void host_log(const pith_diagnostic *diagnostic, void *user)
{
    Host *host = user;
    size_t used = strlen(host->log);
    const pith_location *at = &diagnostic->location;
    snprintf(host->log + used, sizeof host->log - used, "%s:%u:%u: %s\n", at->file ? at->file : "",
             at->line, at->column, diagnostic->message);
    host->error_count += diagnostic->severity == PITH_ERROR;
    host->is_out_of_memory |= diagnostic->is_out_of_memory;
}

static inline void *host_allocate(void *user, void *old, size_t old_size, size_t new_size)
{
    Host *host = user;
    void *memory = new_size ? realloc(old, new_size) : NULL;
    if (!new_size)
        free(old);
    if (memory || !new_size)
        host->bytes += new_size - old_size;
    return memory;
}

static inline pith_context *host_open(Host *host, unsigned threads)
{
    pith_context_options options = {host_log, host_allocate, host, threads, true, host->separately};
    return host->context = pith_context_create(&options);
}

static inline void host_close(Host *host)
{
    pith_context_destroy(host->context);
    assert_int_equal(host->bytes, 0);
}

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        const char *whole = (text);                                                                \
        if (!whole || !strstr(whole, part))                                                        \
            fail_msg("'%s' is not in:\n%s", part, whole ? whole : "NULL");                         \
    } while (0)

/* The call fails, and says this. */
#define assert_refused(host, call, message)                                                        \
    do {                                                                                           \
        (host)->log[0] = '\0';                                                                     \
        assert_false(call);                                                                        \
        assert_contains((host)->log, message);                                                     \
    } while (0)

/* The first op of that name in the module. */
static inline pith_op *find_op(const pith_module *module, const char *name)
{
    pith_op *root = pith_module_root(module), *op = root;
    while (op && strcmp(pith_op_name(op), name) != 0)
        op = pith_walk(op, root);
    return op;
}

/* Functions in each of which half the additions are redundant. Free the text. */
static inline char *many_functions(int count, int additions)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    for (int f = 0; f < count; f++) {
        fprintf(out, "func.func @f%d(%%v0: i32) -> i32 {\n", f);
        for (int i = 0; i < additions; i++)
            fprintf(
                out,
                "%%c%d = arith.constant %d : i32\n%%a%d = arith.addi %%v%d, %%c%d : i32\n"
                "%%b%d = arith.addi %%v%d, %%c%d : i32\n%%v%d = arith.muli %%a%d, %%b%d : i32\n",
                i, f + i, i, i, i, i, i, i, i + 1, i, i);
        fprintf(out, "return %%v%d : i32\n}\n", additions);
    }
    fclose(out);
    return text;
}

static inline bool write_to_file(void *file, const char *data, size_t size)
{
    return fwrite(data, 1, size, file) == size;
}

/* What its bytecode reads as, or NULL. */
static inline pith_module *through_bytecode(pith_module *module)
{
    FILE *file = tmpfile();
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", fileno(file));
    bool is_written = pith_print(module, NULL, PITH_PRINT_BYTECODE, write_to_file, file);
    fflush(file);
    pith_module *copy =
        is_written ? pith_parse(pith_module_context(module), pith_file(path), 0) : NULL;
    fclose(file);
    return copy;
}

#endif
