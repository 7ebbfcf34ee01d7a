#include "bench.h"

#include <math.h>
#include <stdarg.h>
#include <time.h>

enum { DUEL_ROUNDS = 7 };

double bench_cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int compare_doubles(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double bench_median(double *samples, int count) {
    qsort(samples, (size_t)count, sizeof *samples, compare_doubles);
    return (samples[(count - 1) / 2] + samples[count / 2]) / 2;
}

void bench_require(bool holds, const char *message) {
    if (!holds) {
        fprintf(stderr, "cresset-bench: %s\n", message);
        exit(1);
    }
}

void bench_detail(const Bench *bench, const char *format, ...) {
    if (bench->details == NULL) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    fputs("    ", bench->details);
    vfprintf(bench->details, format, arguments);
    fputc('\n', bench->details);
    va_end(arguments);
}

double bench_time(Batch *batch, void *context) {
    double start = bench_cpu_seconds();
    batch(context);
    return bench_cpu_seconds() - start;
}

double bench_duel(const Bench *bench, const char *name, Duel duel) {
    double our_times[DUEL_ROUNDS], peer_times[DUEL_ROUNDS];
    for (int round = 0; round < DUEL_ROUNDS; round++) {
        our_times[round] = bench_time(duel.ours, duel.context);
        peer_times[round] = bench_time(duel.peer, duel.context);
    }
    double ours = bench_median(our_times, DUEL_ROUNDS), peer = bench_median(peer_times, DUEL_ROUNDS);
    bench_detail(bench, "%-32s %10.2f us, libtcod %10.2f us %7.1fx", name, ours / duel.jobs * 1e6,
                 peer / duel.jobs * 1e6, peer / ours);
    return peer / ours;
}

double bench_over_maps(const Bench *bench, MapCase *run, const char *variant_name, const int *variants) {
    static const char *const style_names[MAP_STYLES] = {"rooms", "caves", "pillars"};
    static const Point sizes[] = {{28, 24}, {80, 50}, {256, 256}};
    double log_sum = 0;
    int count = 0;
    for (MapStyle style = 0; style < MAP_STYLES; style++) {
        for (size_t size = 0; size < sizeof sizes / sizeof sizes[0]; size++) {
            Rng rng = seeded(size);
            Grid *grid = map_styled(style, sizes[size].x, sizes[size].y, &rng);
            for (const int *variant = variants; *variant != 0; variant++) {
                char name[64];
                snprintf(name, sizeof name, "%s %dx%d, %s %d", style_names[style], grid->width, grid->height,
                         variant_name, *variant);
                log_sum += log(run(bench, name, grid, *variant, &rng));
                count++;
            }
            free(grid);
        }
    }
    return exp(log_sum / count);
}
