#include "core/scheduler.h"
#include "reference.h"

enum { CAPACITY = 64 };

static Scheduler *new_scheduler(void) {
    return scheduler_init(allocate(scheduler_bytes(CAPACITY)), CAPACITY);
}

static void check_order(Scheduler *scheduler, const char *ids) {
    for (; *ids != '\0'; ids++) {
        assert_int_equal(scheduler_next(scheduler), *ids);
    }
}

static void an_actor_removed_in_mid_round_never_acts_and_the_rest_keep_their_order(void **state) {
    (void)state;
    Scheduler *scheduler = new_scheduler();
    for (const char *id = "dbca"; *id != '\0'; id++) {
        scheduler_add_actor(scheduler, *id, 100, 0);
    }
    check_order(scheduler, "dbcadb");
    assert_true(scheduler_remove(scheduler, 'c'));
    assert_false(scheduler_remove(scheduler, 'c'));
    check_order(scheduler, "adbadbad");
    assert_true(scheduler_remove(scheduler, 'd'));
    check_order(scheduler, "baba");
    free(scheduler);
}

static void a_slow_hero_who_is_stunned_every_turn_still_gets_control(void **state) {
    (void)state;
    for (int speed = -10; speed <= 50; speed += 10) {
        Scheduler *scheduler = new_scheduler();
        scheduler_add_actor(scheduler, 'm', 200, 0);
        scheduler_add_actor(scheduler, '@', speed, 0);
        int64_t last_turn = 0;
        for (int turn = 0; turn < 1000; turn++) {
            if (scheduler_next(scheduler) == '@') {
                last_turn = scheduler->now;
            } else {
                scheduler_delay(scheduler, '@', 300);
                scheduler_set_speed(scheduler, '@', turn % 2 ? 0 : speed);
            }
            assert_in_range(scheduler->now - last_turn, 0, SCHEDULER_LONGEST_WAIT);
        }
        free(scheduler);
    }
}

static void turns_are_in_exact_proportion_to_speed(void **state) {
    (void)state;
    static const int speeds[] = {10, 33, 100, 150, 999};
    Scheduler *scheduler = new_scheduler();
    for (int id = 0; id < 5; id++) {
        scheduler_add_actor(scheduler, id, speeds[id], 0);
    }
    int turns[5] = {0};
    while (scheduler_turn_at(scheduler, 0).due < 10000) {
        turns[scheduler_next(scheduler)]++;
    }
    assert_memory_equal(turns, speeds, sizeof speeds);
    free(scheduler);
}

static void haste_shortens_the_wait_under_way(void **state) {
    (void)state;
    Scheduler *scheduler = new_scheduler();
    scheduler_add_actor(scheduler, 'a', 100, 100);
    scheduler_add_event(scheduler, 'e', 20);
    assert_false(scheduler_set_speed(scheduler, 'e', 200));
    check_order(scheduler, "e");
    assert_true(scheduler_set_speed(scheduler, 'a', 200));
    check_order(scheduler, "a");
    assert_int_equal(scheduler->now, 60);
    check_order(scheduler, "a");
    assert_int_equal(scheduler->now, 110);
    free(scheduler);
}

/* The plain version: a list in order of adding, searched for the earliest. Speeds divide a turn evenly. */
typedef struct {
    Turn turns[CAPACITY];
    int count;
    int64_t now;
} Queue;

static void drop(Queue *queue, int index) {
    for (queue->count--; index < queue->count; index++) {
        queue->turns[index] = queue->turns[index + 1];
    }
}

static int64_t next_in(Queue *queue) {
    int first = 0;
    for (int i = 1; i < queue->count; i++) {
        first = queue->turns[i].due < queue->turns[first].due ? i : first;
    }
    Turn turn = queue->turns[first];
    queue->now = turn.due;
    if (turn.speed == SCHEDULER_EVENT) {
        drop(queue, first);
    } else {
        queue->turns[first].due += 10000 / turn.speed;
        queue->turns[first].deadline = queue->now + SCHEDULER_LONGEST_WAIT;
    }
    return turn.id;
}

static void add_to_both(Scheduler *scheduler, Queue *queue, Rng *rng) {
    int speed = 50 * (1 << between(rng, 0, 3)), wait = 25 * between(rng, 0, 8);
    Turn turn = {.id = (int64_t)rng_next(rng), .due = queue->now + wait, .deadline = INT64_MAX};
    if (speed == 400) {
        scheduler_add_event(scheduler, turn.id, wait);
    } else {
        turn.speed = speed;
        turn.deadline = queue->now + SCHEDULER_LONGEST_WAIT;
        scheduler_add_actor(scheduler, turn.id, speed, wait);
    }
    queue->turns[queue->count++] = turn;
}

static void delay_in_both(Scheduler *scheduler, Queue *queue, Turn *turn, int ticks) {
    assert_true(scheduler_delay(scheduler, turn->id, ticks));
    turn->due = turn->due + ticks < queue->now ? queue->now : turn->due + ticks;
    turn->due = turn->due > turn->deadline ? turn->deadline : turn->due;
}

static Scheduler *saved_and_restored(Scheduler *scheduler) {
    Scheduler *restored = new_scheduler();
    restored->now = scheduler->now;
    restored->next_serial = scheduler->next_serial;
    scheduler_sort(scheduler);
    for (int i = 0; i < scheduler->count; i++) {
        assert_true(i == 0 || scheduler_turn_at(scheduler, i - 1).due <= scheduler_turn_at(scheduler, i).due);
        assert_true(scheduler_restore(restored, scheduler_turn_at(scheduler, i)));
        assert_false(scheduler_restore(restored, scheduler_turn_at(scheduler, i)));
    }
    free(scheduler);
    return restored;
}

static void random_use_matches_a_plain_list(void **state) {
    (void)state;
    Rng rng = seeded(1);
    Scheduler *scheduler = new_scheduler();
    Queue queue = {0};
    for (int round = 0; round < 100000; round++) {
        int choice = between(&rng, 0, 99), some = between(&rng, 0, int_max(queue.count - 1, 0));
        if (queue.count == 0 || (choice < 25 && queue.count < CAPACITY)) {
            add_to_both(scheduler, &queue, &rng);
        } else if (choice < 43) {
            assert_true(scheduler_remove(scheduler, queue.turns[some].id));
            drop(&queue, some);
        } else if (choice < 55) {
            delay_in_both(scheduler, &queue, &queue.turns[some], 50 * between(&rng, -10, 30));
        } else if (choice == 55) {
            scheduler = saved_and_restored(scheduler);
        } else if (choice == 56) {
            scheduler_sort(scheduler);
        } else {
            assert_int_equal(scheduler_next(scheduler), next_in(&queue));
        }
        assert_int_equal(scheduler->now, queue.now);
        assert_int_equal(scheduler->count, queue.count);
    }
    free(scheduler);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_actor_removed_in_mid_round_never_acts_and_the_rest_keep_their_order),
        cmocka_unit_test(a_slow_hero_who_is_stunned_every_turn_still_gets_control),
        cmocka_unit_test(turns_are_in_exact_proportion_to_speed),
        cmocka_unit_test(haste_shortens_the_wait_under_way),
        cmocka_unit_test(random_use_matches_a_plain_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
