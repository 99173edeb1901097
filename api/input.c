/* input.c: large regular files are mapped, and everything else is read. */
#include "api/input.h"
#include "ir/buffer.h"
#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAP_ABOVE = 256 << 10, READ_SIZE = 8 << 10 };

/* The file is laid over zeros that reach one byte further, so a NUL follows even a text that
 * fills its last page. */
static bool map_text(Input *input, size_t size)
{
    void *zeros = mmap(NULL, size + 1, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (zeros == MAP_FAILED)
        return false;
    input->mapping = zeros;
    input->mapping_size = size + 1;
    input->source.text = (Str){zeros, size};
    if (mmap(zeros, size, PROT_READ, MAP_PRIVATE | MAP_FIXED, input->descriptor, 0) != zeros)
        return false;
    input->source.mapping = input->source.text;
    return true;
}

static int read_text(Input *input, Arena *arena, size_t expected_size)
{
    Buffer text = buffer_growing(arena);
    buffer_reserve(&text, expected_size + READ_SIZE);
    for (;;) {
        char *room = buffer_reserve(&text, READ_SIZE);
        ssize_t count = read(input->descriptor, room, (size_t)(text.end - room));
        if (count == 0)
            break;
        if (count > 0)
            text.next += count;
        else if (errno != EINTR)
            return errno;
    }
    input->source.text = buffer_text(&text);
    return 0;
}

static int load_text(Input *input, Arena *arena)
{
    struct stat status;
    if (fstat(input->descriptor, &status) != 0)
        return errno;
    size_t size = S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
    if (size > MAP_ABOVE && lseek(input->descriptor, 0, SEEK_CUR) == 0 && map_text(input, size))
        return 0;
    return read_text(input, arena, size);
}

static void close_descriptor(Input *input)
{
    if (input->descriptor > 0)
        close(input->descriptor);
    input->descriptor = 0;
}

int input_try(Input *input, Arena *arena, const char *path)
{
    bool is_stdin = strcmp(path, "-") == 0;
    input->source.name = str(is_stdin ? "<stdin>" : path);
    input->descriptor = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    int problem = input->descriptor < 0 ? errno : load_text(input, arena);
    close_descriptor(input);
    return problem;
}

const Source *input_open(Input *input, Arena *arena, const char *path)
{
    int problem = input_try(input, arena, path);
    if (problem)
        fail_at(arena->ctx, LOC_NONE, "cannot open input file '%s': %s", path,
                system_error(arena, problem));
    return &input->source;
}

typedef struct Reading {
    Input input;
    Arena *arena;
    const char *path;
    Source source;
} Reading;

static void read_into_arena(Context *ctx, void *data)
{
    (void)ctx;
    Reading *reading = data;
    reading->source = *input_open(&reading->input, reading->arena, reading->path);
    reading->source.mapping = (Str){0};
    if (reading->input.mapping)
        reading->source.text = arena_copy_str(reading->arena, reading->source.text);
}

Source input_read(Arena *arena, const char *path)
{
    Reading reading = {.arena = arena, .path = path};
    bool succeeded = context_protect(arena->ctx, read_into_arena, &reading);
    input_close(&reading.input);
    if (!succeeded)
        context_unwind(arena->ctx);
    return reading.source;
}

void input_release_pages(const Input *input)
{
    if (input->mapping)
        madvise(input->mapping, input->mapping_size, MADV_DONTNEED);
}

void input_close(Input *input)
{
    close_descriptor(input);
    if (input->mapping)
        munmap(input->mapping, input->mapping_size);
    *input = (Input){0};
}
