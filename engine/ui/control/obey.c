#include "ui/control/obey.h"

#include "ui/control/model/cursor.h"
#include "ui/control/model/notice.h"
#include "ui/control/model/settings.h"
#include "ui/control/pages/dev.h"
#include "ui/control/pages/guides.h"
#include "ui/control/pages/menu.h"
#include "ui/control/pages/options.h"
#include "ui/control/pages/play.h"
#include "ui/control/pages/replay.h"
#include "ui/control/steer/give.h"
#include "ui/control/steer/page.h"

void obey(Control *control, const Command *command) {
    if (!command->applies(control)) {
        return;
    }
    switch (commands_id(command)) {
    case COMMAND_AGAIN:
        play_again(control);
        break;
    case COMMAND_ACCEPT:
        give_cell(control);
        break;
    case COMMAND_NEXT:
        cursor_jump(control, 1);
        break;
    case COMMAND_CANCEL:
        page_refresh(control);
        break;
    case COMMAND_PAUSE:
        control->replay.paused = !control->replay.paused;
        break;
    case COMMAND_STEP:
        replay_step(control);
        break;
    case COMMAND_FASTER:
        replay_faster(control);
        break;
    case COMMAND_SLOWER:
        replay_slower(control);
        break;
    case COMMAND_FINDINGS:
        dev_show_findings(control);
        break;
    case COMMAND_CONSOLE:
        dev_open_console(control);
        break;
    case COMMAND_UNDO:
        dev_step_back(control);
        break;
    case COMMAND_LOOK:
        cursor_begin(control, -1);
        break;
    case COMMAND_ACTIONS:
        guides_open_actions(control);
        break;
    case COMMAND_HISTORY:
        guides_open_history(control);
        break;
    case COMMAND_HELP:
        guides_open_help(control);
        break;
    case COMMAND_MENU:
        menu_open(control);
        break;
    case COMMAND_ZOOM_IN:
        options_zoom(control, 1);
        break;
    case COMMAND_ZOOM_OUT:
        options_zoom(control, -1);
        break;
    case COMMAND_FULL_SCREEN:
        settings_step(&control->settings, SETTING_FULL_SCREEN, 1);
        notice_keep_settings(control);
        break;
    case COMMAND_SCREENSHOT:
        control->wants_screenshot = true;
        break;
    case COMMAND_COUNT:
        break;
    }
}
