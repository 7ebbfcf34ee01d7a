#include "ui/window/window.h"

#include "ui/control/scene.h"
#include "ui/window/display.h"
#include "ui/window/stage.h"

static const Size USUAL_WINDOW = {1280, 720};
static const Size USUAL_CELL = {10, 20};

/* While a pad is plugged in, SDL's own waiting looks at it a thousand times a second. */
enum { PAD_POLL_MS = 12 };

typedef struct {
    Display display;
    Stage *stage;
    bool refit; /* The picture no longer suits the window. */
    bool closed;
    bool full_screen;
    char title[256];
} Window;

static int64_t now(void) {
    return (int64_t)SDL_GetTicks64();
}

static bool next_event(SDL_Event *event, int patience) {
    if (SDL_NumJoysticks() <= 0) {
        return SDL_WaitEventTimeout(event, patience);
    }
    SDL_Delay((Uint32)(patience < 0 ? PAD_POLL_MS : int_min(patience, PAD_POLL_MS)));
    return SDL_PollEvent(event);
}

static void handle(Window *window, const SDL_Event *event) {
    bool changed = event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED ||
                                                      event->window.event == SDL_WINDOWEVENT_EXPOSED);
    window->refit |= changed || event->type == SDL_RENDER_DEVICE_RESET;
    window->closed |= event->type == SDL_QUIT;
    stage_event(window->stage, event, now());
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    }
}

/* A click must be drawn before the next is placed, and other events are taken in together. */
static void take_events(Window *window) {
    SDL_Event event;
    for (bool more = next_event(&event, stage_patience(window->stage, now())); more;
         more = SDL_PollEvent(&event)) {
        handle(window, &event);
        if (event.type == SDL_MOUSEBUTTONDOWN) {
            break;
        }
    }
}

static void follow_control(Window *window) {
    const Control *control = window->stage->control;
    bool full_screen = control_settings(control)->chosen[SETTING_FULL_SCREEN];
    if (full_screen != window->full_screen) {
        window->full_screen = full_screen;
        SDL_SetWindowFullscreen(window->display.window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        window->refit = true;
    }
    const char *title = control_title(control) ? control_title(control) : "Cresset";
    if (strncmp(title, window->title, sizeof window->title - 1) != 0) {
        SDL_strlcpy(window->title, title, sizeof window->title);
        SDL_SetWindowTitle(window->display.window, title);
    }
}

static bool draw(Window *window) {
    follow_control(window);
    if (window->refit) {
        if (!display_fit(&window->display)) {
            return false;
        }
        stage_resize(window->stage, window->display.extent);
        window->refit = false;
    }
    Area changed;
    if (!stage_draw(window->stage, &window->display.picture, now(), &changed)) {
        return false;
    }
    /* Showing fails when the window has just changed its size, and an event saying so is then on its way. */
    if (!area_is_empty(changed)) {
        display_show(&window->display, changed);
    }
    return true;
}

static bool play(Window *window) {
    /* The game can be played without pads, should the system have no way to reach them. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    while (!window->closed) {
        if (!draw(window)) {
            return false;
        }
        if (control_finished(window->stage->control)) {
            break;
        }
        take_events(window);
    }
    return true;
}

int window_run(Game *game, const FrontEndOptions *options) {
    Size cells = {options->width, options->height};
    Window window = {.refit = true};
    bool fine = display_open(
        &window.display, cells.width > 0 ? (Size){(cells.width + GEOMETRY_SPARE_COLUMNS) * USUAL_CELL.width,
                                                  cells.height * USUAL_CELL.height}
                                         : USUAL_WINDOW);
    if (fine) {
        window.stage = stage_open(game, cells);
        fine = play(&window);
    }
    if (!fine) {
        fprintf(stderr, "cresset: cannot show a window: %s\n", SDL_GetError());
    }
    if (window.stage) {
        stage_close(window.stage);
    }
    display_close(&window.display);
    SDL_Quit();
    return fine ? 0 : 1;
}
