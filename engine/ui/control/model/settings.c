#include "ui/control/model/settings.h"

#include "pack/folders.h"
#include "pack/paths.h"
#include "pack/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 1 << 18 };

static const SettingInfo INFO[SETTING_COUNT] = {
    [SETTING_TEXT_SIZE] = {"text_size",
                           "Text size",
                           true,
                           0,
                           {"auto", "14", "16", "18", "20", "24", "28", "32", "36", "42", "48"}},
    [SETTING_ZOOM] =
        {"zoom", "Map zoom", true, 0, {"auto", "50%", "65%", "80%", "100%", "125%", "150%", "200%"}},
    [SETTING_FULL_SCREEN] = {"full_screen", "Full screen", true, 0, {"off", "on"}},
    [SETTING_MOTION] = {"motion", "Motion", true, 0, {"full", "reduced"}},
    [SETTING_BACKDROP] = {"backdrop", "Backdrop", true, 0, {"stone", "plain"}},
    [SETTING_CONTRAST] = {"contrast", "Contrast", false, 0, {"normal", "high"}},
    [SETTING_PALETTE] =
        {"palette", "Palette", false, 0, {"standard", "protanopia", "deuteranopia", "tritanopia"}},
};

const SettingInfo *settings_info(Setting setting) {
    return &INFO[setting];
}

static int count_choices(Setting setting) {
    int count = 1;
    while (INFO[setting].choices[count]) {
        count++;
    }
    return count;
}

/* A file that is missing or empty holds no settings, which is no fault. */
static json_t *load(const char *path, GameError *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        game_fail(error, "settings", "%s: %s", path, strerror(errno));
        return errno == ENOENT ? json_object() : NULL;
    }
    char *text = pack_allocated(malloc(LARGEST_FILE + 1));
    size_t size = fread(text, 1, LARGEST_FILE, file);
    fclose(file);
    size = pack_text_clean(text, size);
    PackError encoding;
    json_error_t syntax = {0};
    json_t *json = NULL;
    if (!pack_text_check(text, size, &encoding)) {
        game_fail(error, "settings", "%s:%d: %s", path, encoding.line, encoding.message);
    } else if (!(json = size ? json_loadb(text, size, 0, &syntax) : json_object())) {
        game_fail(error, "settings", "%s:%d: %s", path, syntax.line, syntax.text);
    } else if (!json_is_object(json)) {
        game_fail(error, "settings", "%s: expected an object in braces", path);
        json_decref(json);
        json = NULL;
    }
    free(text);
    return json;
}

static void list_fonts(Settings *settings) {
    const json_t *fonts = json_object_get(settings->json, "fonts");
    settings->font_count = 0;
    for (size_t i = 0; i < json_array_size(fonts) && i < SETTINGS_MOST_FONTS; i++) {
        const char *path = json_string_value(json_array_get(fonts, i));
        settings->fonts[settings->font_count++] = path ? path : "";
    }
    settings->revision++;
}

static bool read_choice(Settings *settings, Setting setting) {
    const json_t *given = json_object_get(settings->json, INFO[setting].name);
    settings->chosen[setting] = INFO[setting].usual;
    for (int i = 0; json_is_string(given) && i < count_choices(setting); i++) {
        if (strcmp(json_string_value(given), INFO[setting].choices[i]) == 0) {
            settings->chosen[setting] = i;
            return true;
        }
    }
    return !given;
}

bool settings_read(Settings *settings, GameError *error) {
    char *path = pack_user_path(PACK_USER_CONFIG, "settings.json");
    json_t *json = path ? load(path, error) : json_object();
    *settings = (Settings){.json = json ? json : json_object(), .unreadable = !json};
    bool fine = json != NULL;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (!read_choice(settings, setting)) {
            fine = game_fail(error, "settings",
                             "%s: \"%s\" takes one of the choices in Options, such as \"%s\".", path,
                             INFO[setting].name, INFO[setting].choices[1]);
        }
    }
    list_fonts(settings);
    free(path);
    return fine;
}

bool settings_write(const Settings *settings, GameError *error) {
    char *folder = pack_user_path(PACK_USER_CONFIG, "");
    if (!folder) {
        return game_fail(error, "settings", "Options are not kept: there is no home folder.");
    }
    char *path = pack_join(folder, "settings.json");
    char *draft = pack_join(folder, "settings.json.new");
    bool written = false;
    if (settings->unreadable) {
        game_fail(error, "settings", "Options are not kept until %s is mended or removed.", path);
    } else {
        written = pack_make_folders(folder) &&
                  json_dump_file(settings->json, draft, JSON_INDENT(2) | JSON_SORT_KEYS) == 0 &&
                  rename(draft, path) == 0;
        if (!written) {
            game_fail(error, "settings", "Options are not kept: %s: %s.", path, strerror(errno));
        }
    }
    free(folder);
    free(path);
    free(draft);
    return written;
}

void settings_free(Settings *settings) {
    json_decref(settings->json);
}

const char *settings_word(const Settings *settings, Setting setting) {
    return INFO[setting].choices[settings->chosen[setting]];
}

int settings_number(const Settings *settings, Setting setting) {
    return (int)strtol(settings_word(settings, setting), NULL, 10);
}

void settings_step(Settings *settings, Setting setting, int step) {
    int count = count_choices(setting);
    settings->chosen[setting] = (settings->chosen[setting] + step + count) % count;
    json_object_set_new(settings->json, INFO[setting].name, json_string(settings_word(settings, setting)));
    settings->revision++;
}

/* The member `name` of `parent`, replaced by `empty` unless it is of the same type. */
static json_t *member(json_t *parent, const char *name, json_t *empty) {
    const json_t *found = json_object_get(parent, name);
    if (!found || json_typeof(found) != json_typeof(empty)) {
        json_object_set(parent, name, empty);
    }
    json_decref(empty);
    return json_object_get(parent, name);
}

bool settings_add_font(Settings *settings, const char *path) {
    if (settings->font_count == SETTINGS_MOST_FONTS) {
        return false;
    }
    json_array_append_new(member(settings->json, "fonts", json_array()), json_string(path));
    list_fonts(settings);
    return true;
}

void settings_remove_font(Settings *settings, size_t index) {
    json_array_remove(json_object_get(settings->json, "fonts"), index);
    list_fonts(settings);
}

static json_t *bound(const Settings *settings, const char *device, const char *scope) {
    return json_object_get(json_object_get(settings->json, device), scope);
}

ControlKey settings_key(const Settings *settings, const char *scope, const char *id) {
    return control_key_parse(json_string_value(json_object_get(bound(settings, "keys", scope), id)));
}

ControlButton settings_button(const Settings *settings, const char *scope, const char *id) {
    ControlButton button =
        control_button_parse(json_string_value(json_object_get(bound(settings, "buttons", scope), id)));
    return control_button_is_spare(button) ? button : CONTROL_PAD_NONE;
}

static bool is_given(const Settings *settings, const char *device, const char *scope, const char *name) {
    const char *holder;
    json_t *held;
    json_object_foreach(bound(settings, device, scope), holder, held) {
        if (json_is_string(held) && strcmp(json_string_value(held), name) == 0) {
            return true;
        }
    }
    return false;
}

bool settings_has_key(const Settings *settings, const char *scope, ControlKey key) {
    return is_given(settings, "keys", scope, control_key_name(key).text);
}

bool settings_has_button(const Settings *settings, const char *scope, ControlButton button) {
    return is_given(settings, "buttons", scope, control_button_name(button).text);
}

static void bind(Settings *settings, const char *device, const char *scope, const char *id,
                 const char *name) {
    json_t *names = member(member(settings->json, device, json_object()), scope, json_object());
    json_t *given = json_string(name);
    const char *holder;
    json_t *held;
    void *next;
    json_object_foreach_safe(names, next, holder, held) {
        if (json_equal(held, given)) {
            json_object_del(names, holder);
        }
    }
    json_object_set_new(names, id, given);
}

void settings_bind_key(Settings *settings, const char *scope, const char *id, ControlKey key) {
    bind(settings, "keys", scope, id, control_key_name(key).text);
}

void settings_bind_button(Settings *settings, const char *scope, const char *id, ControlButton button) {
    bind(settings, "buttons", scope, id, control_button_name(button).text);
}

void settings_unbind_all(Settings *settings, const char *scope) {
    json_object_del(json_object_get(settings->json, "keys"), scope);
    json_object_del(json_object_get(settings->json, "buttons"), scope);
}
