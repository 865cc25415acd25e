// The running application without its window. It advances on its own tick, and whoever shows it
// listens to its matches.
#pragma once

#include "app/company.h"
#include "app/people.h"
#include "app/replacing.h"
#include "app/saving.h"

// The real clocks, randomness and search.
Services app_real_services(void (*wake)(void));

// `folder` is NULL for the platform's own. Whoever was chosen last is playing, and their game in
// progress is resumed.
App *app_open(const char *folder, const Services *services);
void app_close(App *app);

// Says what the player is looking at, and whether a question has interrupted them. Nothing else
// advances. At first it is the real game.
void app_attend(App *app, Activity activity, bool interrupted);
// Due after any request, when the services' `wake` is called, and when the last tick asked.
Tick app_tick(App *app);
// Tries again at once to save what is unsaved. Returns whether everything now is saved.
bool app_flush(App *app);

// Whether there is a game that the people in it have not played out.
bool app_game_goes_on(const App *app);
// The same for one that has been begun, so that starting another would give it up.
bool app_game_is_unfinished(const App *app);
// Whether giving it up would show in the statistics.
bool app_game_would_be_abandoned(const App *app);

void app_reset_stats(App *app);
