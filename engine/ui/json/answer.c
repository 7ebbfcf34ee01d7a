#include "game/dev.h"
#include "game/fields.h"
#include "ui/json/client.h"
#include "view/layout.h"

#include <stdlib.h>

static json_t *draw(Client *client) {
    LayoutOptions options = layout_options(client->width, client->height);
    options.page = client->page - 1;
    static const LayoutExtra AGAIN = {NULL, "Say \"start\" to play again"};
    options.extras = &AGAIN;
    options.extra_count = game_step(client->game)->over && !game_info(client->game).playback;
    Frame *frame = layout_view(game_view(client->game), &options);
    client->page = frame->page + 1;
    client->pages = frame->pages;
    json_t *rows = json_array();
    for (int y = 0; y < frame->height; y++) {
        char *row = frame_row_text(frame, y);
        json_array_append_new(rows, json_string(row));
        free(row);
    }
    frame_free(frame);
    return rows;
}

json_t *client_answer(Client *client) {
    const GameStep *step = game_step(client->game);
    GameInfo info = game_info(client->game);
    const json_t *news = client->turned_page ? NULL : step->json;
    client->turned_page = false;
    json_t *frame = draw(client);
    json_t *answer =
        json_pack("{sI ss so s[] s[] s{} ss? ss si si sn sn sb ss ss}", "turn", (json_int_t)step->turn,
                  "screen", step->screen, "frame", frame, "messages", "actions", "facts", "outcome",
                  step->outcome, "hash", step->hash, "page", client->page, "pages", client->pages, "error",
                  "error_code", "over", step->over, "campaign", info.campaign, "seed", info.seed);
    field_copy(answer, step->json, "actions");
    json_object_update(json_object_get(answer, "facts"), json_object_get(step->json, "facts"));
    const char *const news_keys[] = {"messages", "error", "error_code", "fault", "output"};
    for (size_t i = 0; i < sizeof news_keys / sizeof *news_keys; i++) {
        field_copy(answer, news, news_keys[i]);
    }
    json_object_set_new(answer, "findings", json_string(game_dev_findings(client->game)));
    return answer;
}
