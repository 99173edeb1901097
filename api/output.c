/* output.c: devices and pipes are written directly, and regular files are replaced.
 *
 * The new text gathers in a file that has no name, so a run that fails or is killed leaves
 * nothing behind, and no signal handler is needed. It has a temporary name only for the moment
 * before the rename, while signals are held back. */
#include "api/output.h"
#include "api/input.h"
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, NEW_FILE_MODE = 0666 };

int write_all(int descriptor, const char *data, size_t size)
{
    while (size) {
        ssize_t count = write(descriptor, data, size);
        if (count < 0 && errno != EINTR)
            return errno;
        if (count > 0) {
            data += count;
            size -= (size_t)count;
        }
    }
    return 0;
}

static bool write_output(void *user, const char *data, size_t size)
{
    Output *output = user;
    output->problem = write_all(output->descriptor, data, size);
    return !output->problem;
}

static _Noreturn void fail_output(const Output *output, const char *verb, int problem)
{
    Arena *arena = output->buffer.arena;
    fail_at(arena->ctx, LOC_NONE, "cannot %s output file '%s': %s", verb,
            strcmp(output->path, "-") ? output->path : "<stdout>", system_error(arena, problem));
}

static const char *beside(Arena *arena, const char *path, const char *name)
{
    const char *slash = strrchr(path, '/');
    return arena_join(arena, str_between(path, slash ? slash + 1 : path), str(name)).data;
}

/* Unlike realpath, this follows a link to a file that does not exist yet. */
static const char *follow_links(Arena *arena, const char *path)
{
    for (int i = 0; i < MOST_LINKS; i++) {
        char link[PATH_MAX];
        ssize_t size = readlink(path, link, sizeof link);
        if (size < 0)
            break;
        const char *text = arena_copy_str(arena, (Str){link, (size_t)size}).data;
        path = text[0] == '/' ? text : beside(arena, path, text);
    }
    return path;
}

/* Some file systems, such as NFS, have no nameless files. The text then waits in memory. */
static int open_nameless(const char *folder)
{
    int descriptor = open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, NEW_FILE_MODE);
    return descriptor < 0 && errno == EOPNOTSUPP ? memfd_create("pith", MFD_CLOEXEC) : descriptor;
}

/* As `-o /dev/stdout` is, even when that leads to a regular file. */
static bool is_stdout(const struct stat *file)
{
    struct stat out;
    return fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == file->st_dev &&
           out.st_ino == file->st_ino;
}

/* Returns the descriptor, or -1 with errno set. */
static int open_path(Output *output, Arena *arena)
{
    struct stat status;
    bool exists = stat(output->path, &status) == 0;
    if (!exists && (errno != ENOENT || !output->path[0]))
        return -1;
    if (exists && is_stdout(&status))
        return dup(STDOUT_FILENO);
    if (exists && !S_ISREG(status.st_mode))
        return open(output->path, O_WRONLY | O_CLOEXEC);
    if (exists && access(output->path, W_OK) != 0)
        return -1;
    output->target = follow_links(arena, output->path);
    return open_nameless(beside(arena, output->target, "."));
}

Buffer *output_open(Output *output, Arena *arena, const char *path)
{
    *output = (Output){.path = path, .descriptor = STDOUT_FILENO};
    output->buffer = buffer_draining(arena, write_output, output);
    if (strcmp(path, "-") != 0) {
        output->descriptor = open_path(output, arena);
        if (output->descriptor < 0)
            fail_output(output, "open", errno);
        output->owns_descriptor = true;
    }
    return &output->buffer;
}

/* Only a privileged user can keep another's ownership, so that part may fail. */
static int keep_permissions(int descriptor, const char *target)
{
    struct stat old;
    if (stat(target, &old) != 0)
        return 0;
    bool same_owner = fchown(descriptor, old.st_uid, old.st_gid) == 0;
    return fchmod(descriptor, old.st_mode & (same_owner ? 07777 : 0777)) == 0 ? 0 : errno;
}

static int copy_to_name(const Output *output, const char *name)
{
    int copy = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
    if (copy < 0)
        return errno;
    int problem = keep_permissions(copy, output->target);
    off_t offset = 0;
    for (ssize_t count = 1; count > 0 && !problem;) {
        count = sendfile(copy, output->descriptor, &offset, INT_MAX);
        problem = count < 0 ? errno : 0;
    }
    return close(copy) != 0 && !problem ? errno : problem;
}

static int replace_target(const Output *output, const char *self, const char *temporary)
{
    int problem = keep_permissions(output->descriptor, output->target);
    if (!problem && linkat(AT_FDCWD, self, AT_FDCWD, temporary, AT_SYMLINK_FOLLOW) != 0)
        problem = copy_to_name(output, temporary);
    if (!problem && rename(temporary, output->target) != 0)
        problem = errno;
    if (problem && problem != EEXIST)
        unlink(temporary);
    return problem;
}

void output_commit(Output *output)
{
    if (!buffer_flush(&output->buffer))
        fail_output(output, "write", output->problem);
    /* A new file can take its name at once. */
    if (!output->target ||
        linkat(output->descriptor, "", AT_FDCWD, output->target, AT_EMPTY_PATH) == 0)
        return;
    Arena *arena = output->buffer.arena;
    const char *self = arena_format(arena, "/proc/self/fd/%d", output->descriptor);
    const char *temporary = beside(
        arena, output->target, arena_format(arena, ".pith-%d-%d", getpid(), output->descriptor));
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int problem = replace_target(output, self, temporary);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (problem)
        fail_output(output, "write", problem);
}

void output_close(Output *output)
{
    if (output->owns_descriptor)
        close(output->descriptor);
    *output = (Output){0};
}
