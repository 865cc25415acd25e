// Makes the game on the board follow what its table's host says.
#pragma once

#include "app/state.h"

// For app->visit. Frees the news's record.
void follow_news(App *app, News *news);
// Tells the match what the table lets it do now.
void follow_phase(App *app);
// For a move, or for an answer.
bool table_awaits_us(const App *app);
