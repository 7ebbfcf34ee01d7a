/* Whether a saved game's actions and memory grow with the floors visited, and how long --dev takes to reload.
 * Times are CPU time, and medians. */
#include "game/dev.h"
#include "play.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

enum { ROUNDS = 7, CYCLES = 500, FEW_FLOORS = 10, MANY_FLOORS = 1000 };

typedef struct Cost {
    double action_us[ROUNDS], memory_kib[ROUNDS];
} Cost;

static double cpu_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double values[ROUNDS]) {
    qsort(values, ROUNDS, sizeof *values, ascending);
    return values[ROUNDS / 2];
}

static void act(Game *game, const char *id) {
    if (!game_act(game, id, NULL)) {
        _exit(EXIT_FAILURE);
    }
    game_view(game);
}

/* Half of the measured actions change floors. */
static void visit_floors(int floors, Cost *cost, int round) {
    static const char *const CYCLE[] = {"dig", "up", "dig", "down"};
    Game *game = open_game(mine(GAME_SAVE_NEW));
    for (int floor = 1; floor < floors; floor++) {
        act(game, "down");
    }
    size_t actions = CYCLES * COUNT(CYCLE);
    double start = cpu_us();
    for (size_t count = 0; count < actions; count++) {
        act(game, CYCLE[count % COUNT(CYCLE)]);
    }
    cost->action_us[round] = (cpu_us() - start) / (double)actions;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    cost->memory_kib[round] = (double)usage.ru_maxrss;
    game_close(game);
}

static void floors_visited(void **state) {
    (void)state;
    const int floors[] = {FEW_FLOORS, MANY_FLOORS};
    Cost *costs = mmap(NULL, 2 * sizeof *costs, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_true(costs != MAP_FAILED);
    /* Each in a process of its own, whose peak memory is then that game's. */
    for (int run = 0; run < 2 * ROUNDS; run++) {
        pid_t child = fork();
        if (child == 0) {
            visit_floors(floors[run % 2], &costs[run % 2], run / 2);
            _exit(EXIT_SUCCESS);
        }
        int status = 0;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_int_equal(status, 0);
    }
    for (int i = 0; i < 2; i++) {
        printf("%4d floors: %.0f us an action, %.0f KiB at the peak\n", floors[i], median(costs[i].action_us),
               median(costs[i].memory_kib));
    }
    printf("growth: %.2fx in time, %.2fx in memory\n",
           median(costs[1].action_us) / median(costs[0].action_us),
           median(costs[1].memory_kib) / median(costs[0].memory_kib));
    munmap(costs, 2 * sizeof *costs);
}

/* The edit is to an add-on, but every reload loads all the packs. */
static void time_reload(const char *campaign, const char *start) {
    write_file(
        "tweak/pack.lua",
        format("pack 'tweak' { title = 'Tweak', version = '1.0.0', api = 1, needs = { '%s' } }", campaign));
    const char *with[] = {"./tweak"};
    Game *game = open_game((GameOptions){.pack = campaign,
                                         .start = start,
                                         .with = with,
                                         .with_count = 1,
                                         .saving = GAME_SAVE_NEW,
                                         .dev = true});
    double times_us[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        edit_file("tweak/pack.lua", "Tweak", "Tweak!");
        double before = cpu_us();
        assert_true(game_dev_poll(game));
        game_view(game);
        times_us[round] = cpu_us() - before;
        assert_null(game_dev_findings(game));
    }
    printf("%s reloads in %.0f ms\n", campaign, median(times_us) / 1e3);
    game_close(game);
}

static void reloading(void **state) {
    (void)state;
    time_reload("dataer-ror", "classic");
    time_reload("berlin-lite", "crawl");
    time_reload("apprentice", NULL);
}

int main(void) {
    const struct CMUnitTest measures[] = {scratch_test(floors_visited), scratch_test(reloading)};
    return cmocka_run_group_tests(measures, NULL, NULL);
}
