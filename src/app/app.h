// The running application without its window: the data folder, the worker and the real game.
#pragma once

#include "app/ledger.h"
#include "app/match.h"
#include "app/notices.h"

typedef enum { SAVE_GAME, SAVE_SETTINGS, SAVE_PROGRESS, SAVE_SOLITAIRE } SaveKind;
enum { SAVE_KIND_COUNT = 4 };

typedef struct {
    Host host;
    Storage *storage;
    Worker *worker;
    Ledger ledger;
    Settings settings;
    Progress progress;
    Match game;
    bool has_game; // false until a first game is started; `game` is then only a board to show
    Notices notices;
    bool unsaved[SAVE_KIND_COUNT]; // the last attempt failed, and the player has been told
    bool holding_save, save_held;
} App;

// The real clock, randomness and search.
Host app_real_host(void (*wake)(void));

// `folder` is NULL for the platform's own. Resumes the game in progress, if there is one.
App *app_open(const char *folder, const Host *host);
void app_close(App *app);

// Whether starting another game would give up one that has been begun and not ended.
bool app_game_is_unfinished(const App *app);
// Whether giving it up would show in the statistics.
bool app_game_would_be_abandoned(const App *app);
// Both keep an unfinished game among the past games. The second takes over `record`.
void app_start_game(App *app, const Table *table, uint64_t seed);
void app_take_up_game(App *app, Record record);

// Between these two, saving the game waits, so that a slow disk does not hold up a frame. The
// second returns whether there was anything to save.
void app_hold_save(App *app);
bool app_release_save(App *app);

void app_save_settings(App *app);
void app_save_progress(App *app);
void app_reset_stats(App *app);

// Tells the player of a failure to save, once until saving works again, and play goes on.
void app_note_save(App *app, SaveKind kind, bool saved, const Error *error);
// Passes on to the player what loading files has turned up.
void app_collect_notices(App *app);
