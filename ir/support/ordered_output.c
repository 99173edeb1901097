/* ordered_output.c: threads write chunks into a ring of buffers, which bounds how far they can get
 * ahead of the output.
 *
 * The calling thread copies each finished chunk to the output in turn, and writes chunks itself
 * while it waits. */
#include "ir/support/ordered_output.h"
#include "ir/support/parallel.h"

enum { ENTRIES_PER_THREAD = 4, LONGEST_CHUNK = 8 << 20 };

typedef struct RingEntry {
    Arena arena; /* of whichever thread holds the entry */
    Buffer text;
    bool ready;
} RingEntry;

typedef struct ChunkQueue {
    Chunks *chunks;
    Buffer *out;
    RingEntry *ring;
    size_t ring_size;
    pthread_mutex_t mutex; /* guards the fields below, and each entry's `ready` */
    pthread_cond_t changed;
    size_t output_count, taken_count;
    size_t end; /* the first chunk that will not be output; SIZE_MAX until that is known */
} ChunkQueue;

typedef struct ChunkWorker {
    ChunkQueue *queue;
    void *local;
    size_t chunk;
} ChunkWorker;

static RingEntry *entry_of(const ChunkQueue *queue, size_t chunk)
{
    return &queue->ring[chunk % queue->ring_size];
}

/* The Buffer is copied because the entries of other threads share its cache line. */
static void write_chunk(Context *ctx, void *data)
{
    ChunkWorker *worker = data;
    RingEntry *entry = entry_of(worker->queue, worker->chunk);
    const Chunks *chunks = worker->queue->chunks;
    Buffer text = entry->text;
    entry->arena.ctx = ctx;
    text.next = text.start;
    chunks->write(ctx, chunks->write_data, &worker->local, worker->chunk, &text);
    entry->text = text;
}

static void output_chunk(UNUSED Context *ctx, void *data)
{
    const ChunkWorker *worker = data;
    const Buffer *text = &entry_of(worker->queue, worker->chunk)->text;
    put_long_bytes(worker->queue->out, text->start, (size_t)(text->next - text->start));
}

/* Where output is the slow part, the other threads wait for room. Waking them takes microseconds
 * from the one that outputs, so they sleep until half of the ring is free. */
static bool is_worth_waking(const ChunkQueue *queue)
{
    return queue->taken_count - queue->output_count <= queue->ring_size / 2;
}

/* Runs `step` with the mutex released. If it unwinds, the output ends before that chunk. */
static bool run_step(Context *ctx, ChunkWorker *worker, size_t chunk,
                     void (*step)(Context *, void *))
{
    ChunkQueue *queue = worker->queue;
    worker->chunk = chunk;
    pthread_mutex_unlock(&queue->mutex);
    bool finished = protect_quietly(ctx, step, worker);
    pthread_mutex_lock(&queue->mutex);
    if (!finished && chunk < queue->end)
        queue->end = chunk;
    if (step == write_chunk || !finished || is_worth_waking(queue))
        pthread_cond_broadcast(&queue->changed);
    return finished;
}

bool chunks_plan_next(Chunks *chunks)
{
    size_t work = chunks->plan(chunks->plan_data);
    chunks->count += work != 0;
    chunks->work += work;
    return work;
}

/* Whether there is a chunk that no thread has taken. */
static bool has_free_chunk(ChunkQueue *queue)
{
    Chunks *chunks = queue->chunks;
    if (queue->taken_count < queue->end && queue->taken_count == chunks->count &&
        !chunks_plan_next(chunks))
        queue->end = chunks->count;
    return queue->taken_count < queue->end;
}

/* The main thread stays until all chunks are output, and the others until all are taken. */
static bool has_work_left(const ChunkQueue *queue, bool is_main)
{
    return (is_main ? queue->output_count : queue->taken_count) < queue->end;
}

static Status run_worker(Context *ctx, void *data, size_t thread)
{
    ChunkQueue *queue = data;
    ChunkWorker worker = {.queue = queue};
    bool is_main = thread == 0;
    if (is_main)
        queue->out->arena->ctx = ctx; /* so that a lack of memory unwinds only one step */
    pthread_mutex_lock(&queue->mutex);
    while (has_work_left(queue, is_main)) {
        bool has_room = queue->taken_count - queue->output_count < queue->ring_size;
        if (is_main && entry_of(queue, queue->output_count)->ready) {
            entry_of(queue, queue->output_count)->ready = false;
            if (run_step(ctx, &worker, queue->output_count, output_chunk))
                queue->output_count++;
        } else if (has_room && has_free_chunk(queue)) {
            bool written = run_step(ctx, &worker, queue->taken_count++, write_chunk);
            entry_of(queue, worker.chunk)->ready = written;
        } else if (has_work_left(queue, is_main)) {
            pthread_cond_wait(&queue->changed, &queue->mutex);
        }
    }
    pthread_mutex_unlock(&queue->mutex);
    return true;
}

/* Plans just enough chunks to tell how many threads are worth starting, and returns that number. */
static unsigned plan_first_chunks(const Context *ctx, Chunks *chunks)
{
    unsigned width = 1, most = parallel_width(ctx, SIZE_MAX, SIZE_MAX);
    while (width < most && chunks_plan_next(chunks))
        width = parallel_width(ctx, chunks->count, chunks->work);
    return width;
}

size_t chunks_write_in_parallel(Context *ctx, Buffer *out, Chunks *chunks)
{
    unsigned width = plan_first_chunks(ctx, chunks);
    if (width == 1)
        return 0;
    Arena *scratch = scratch_open(ctx);
    ChunkQueue queue = {chunks, out, .mutex = PTHREAD_MUTEX_INITIALIZER,
                        .changed = PTHREAD_COND_INITIALIZER, .end = SIZE_MAX};
    queue.ring_size = ENTRIES_PER_THREAD * (size_t)width;
    queue.ring = arena_array(scratch, RingEntry, queue.ring_size);
    for (RingEntry *entry = queue.ring; entry < queue.ring + queue.ring_size; entry++)
        entry->text = (Buffer){.arena = &entry->arena, .limit = LONGEST_CHUNK};
    parallel_on_each(ctx, width, run_worker, &queue);
    out->arena->ctx = ctx;
    for (RingEntry *entry = queue.ring; entry < queue.ring + queue.ring_size; entry++) {
        entry->arena.ctx = ctx;
        arena_free(&entry->arena);
    }
    pthread_cond_destroy(&queue.changed);
    pthread_mutex_destroy(&queue.mutex);
    scratch_close(scratch);
    return queue.output_count;
}
