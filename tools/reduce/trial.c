/* trial.c: each test runs in a process group of its own, so that all it started can be stopped.
 *
 * Signals are blocked and waited for, so an interruption is seen between steps and never in the
 * middle of writing a file. */
#include "tools/reduce/trial.h"
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

/* This runs at exit, so that tool_fail leaves nothing behind either. */
static void remove_folder(int status, void *folder)
{
    enum { OPEN_FOLDERS = 16 };
    (void)status;
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    free(folder);
}

void trials_open(Trials *trials, const char *input)
{
    static const int watched[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP};
    sigemptyset(&trials->signals);
    for (size_t i = 0; i < sizeof watched / sizeof *watched; i++)
        sigaddset(&trials->signals, watched[i]);
    sigprocmask(SIG_BLOCK, &trials->signals, NULL);
    signal(SIGCHLD, SIG_DFL);

    const char *temporary = getenv("TMPDIR");
    trials->folder =
        tool_format("%s/pith-reduce-XXXXXX", temporary && *temporary ? temporary : "/tmp");
    if (!mkdtemp(trials->folder))
        tool_fail("cannot make '%s': %s", trials->folder, strerror(errno));
    on_exit(remove_folder, trials->folder);
    trials->path =
        tool_format("%s/%s", trials->folder, strcmp(input, "-") ? basename(input) : "stdin.mlir");
    utarray_push_back(&trials->command, &trials->path);
    utarray_extend_back(&trials->command); /* the NULL that ends argv */
}

void trials_close(Trials *trials)
{
    free(trials->path);
    utarray_done(&trials->command);
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* False if no signal came in that time. */
static bool await_signal(Trials *trials, double seconds)
{
    struct timespec time = {(time_t)seconds, (long)((seconds - (double)(time_t)seconds) * 1e9)};
    int number = sigtimedwait(&trials->signals, NULL, &time);
    if (number > 0 && number != SIGCHLD)
        trials->interruption = number;
    return number > 0;
}

bool trials_continue(Trials *trials)
{
    while (await_signal(trials, 0))
        continue;
    return !trials->interruption && !trials->broken;
}

/* False, after a message, if it cannot be started. */
static bool start_test(const Trials *trials, pid_t *child)
{
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_t files;
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
    posix_spawn_file_actions_init(&files);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        posix_spawn_file_actions_addopen(&files, descriptor, "/dev/null", O_RDWR, 0);
    char *const *command = utarray_front(&trials->command);
    int problem = posix_spawnp(child, command[0], &files, &attributes, command, environ);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    if (problem)
        fprintf(stderr, "pith-reduce: error: cannot run '%s': %s\n", command[0], strerror(problem));
    return !problem;
}

/* The child is not reaped yet, so that no other process can get the number of its group. */
static bool has_ended(pid_t child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

static bool await_test(Trials *trials, pid_t child)
{
    double left = trials->seconds, deadline = now() + left;
    for (; !has_ended(child) && !trials->interruption && left > 0; left = deadline - now())
        await_signal(trials, left);
    trials->timeouts += !has_ended(child) && !trials->interruption;
    kill(-child, SIGKILL);
    int status;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

/* The old candidate goes first, as some file systems write a file out when it replaces another. */
bool trial_passes(Trials *trials, pith_context *context, const UT_array *text)
{
    pid_t child;
    unlink(trials->path);
    trials->broken =
        !pith_write_file(context, trials->path, utarray_front(text), utarray_len(text)) ||
        !start_test(trials, &child);
    if (trials->broken)
        return false;
    trials->runs++;
    return await_test(trials, child);
}
