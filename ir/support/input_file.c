/* input_file.c: read a whole file into an arena, a large one on several threads.
 *
 * Files are not mapped. A mapping raises SIGBUS when another program shortens the file, and a
 * library cannot catch that. */
#include "ir/support/input_file.h"
#include "ir/support/buffer.h"
#include "ir/support/parallel.h"
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* Reading BYTES_PER_OP bytes takes about as long as visiting an op, the unit of parallel work. */
enum { READ_SIZE = 8 << 10, PIECE_SIZE = 512 << 10, BYTES_PER_OP = 100 };

typedef struct Reading {
    const char *path;
    int descriptor;
    Buffer text;
    off_t start;
    int problem; /* an errno, or 0 */
} Reading;

static bool read_piece(UNUSED Context *ctx, void *data, size_t index)
{
    const Reading *reading = data;
    size_t offset = index * PIECE_SIZE;
    fill_in_pages(reading->text.start + offset, PIECE_SIZE);
    return pread(reading->descriptor, reading->text.start + offset, PIECE_SIZE,
                 reading->start + (off_t)offset) == PIECE_SIZE;
}

/* If a piece cannot be read, nothing counts as read, and read_rest meets the cause. */
static void read_whole_pieces(Context *ctx, Reading *reading, size_t size)
{
    size_t count = size / PIECE_SIZE;
    if (parallel_for(ctx, count, size / BYTES_PER_OP, read_piece, reading) &&
        lseek(reading->descriptor, (off_t)(count * PIECE_SIZE), SEEK_CUR) >= 0)
        reading->text.next += count * PIECE_SIZE;
}

static void read_rest(Reading *reading)
{
    Buffer *text = &reading->text;
    for (ssize_t count = 1; count && !reading->problem;) {
        char *room = buffer_reserve(text, READ_SIZE);
        count = read(reading->descriptor, room, (size_t)(text->end - room));
        if (count > 0)
            text->next += count;
        else if (count < 0 && errno != EINTR)
            reading->problem = errno;
    }
}

bool file_has_changed(int descriptor, const struct stat *before)
{
    struct stat now;
    return fstat(descriptor, &now) != 0 || now.st_size != before->st_size ||
           memcmp(&now.st_mtim, &before->st_mtim, sizeof now.st_mtim) != 0;
}

static void read_all(Context *ctx, void *data)
{
    Reading *reading = data;
    struct stat status;
    bool is_regular = fstat(reading->descriptor, &status) == 0 && S_ISREG(status.st_mode);
    if (is_regular) {
        reading->start = lseek(reading->descriptor, 0, SEEK_CUR);
        buffer_reserve(&reading->text, (size_t)status.st_size + READ_SIZE);
        read_whole_pieces(ctx, reading, (size_t)status.st_size);
    }
    read_rest(reading);
    if (is_regular && file_has_changed(reading->descriptor, &status))
        fail_at(ctx, LOC_NONE, "input file '%s' changed while it was read", reading->path);
}

static int read_descriptor(Arena *arena, int descriptor, const char *path, Str *text)
{
    Reading reading = {path, descriptor, .text = buffer_growing(arena)};
    bool finished = context_protect(arena->ctx, read_all, &reading);
    if (descriptor != STDIN_FILENO)
        close(descriptor);
    if (!finished)
        context_unwind(arena->ctx);
    *text = buffer_text(&reading.text);
    return reading.problem;
}

int file_try_read(Arena *arena, const char *path, Str *text)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    return descriptor < 0 ? errno : read_descriptor(arena, descriptor, path, text);
}

Source input_read(Arena *arena, const char *path)
{
    bool is_stdin = strcmp(path, "-") == 0;
    Source source = {.name = str(is_stdin ? "<stdin>" : path)};
    int problem = is_stdin ? read_descriptor(arena, STDIN_FILENO, path, &source.text)
                           : file_try_read(arena, path, &source.text);
    if (problem)
        fail_at(arena->ctx, LOC_NONE, "cannot open input file '%s': %s", path,
                system_error(arena, problem));
    return source;
}
