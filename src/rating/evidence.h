// What one game says about the person who played it. docs/rating.md explains the figures.
#pragma once

#include "store/stats.h"

// From 0, for a game that is not rated, to 1.
double evidence_weight(const StatsEntry *entry);

// The strength that would have been as hard to beat, had nobody had a head start.
double evidence_opponent(const StatsEntry *entry);

// 1 for a win, -1 for a loss and 0 for a draw. A game that was given up goes by its lead.
int evidence_side(const StatsEntry *entry);

// Whether the game's lead is known and can be trusted. Otherwise only its result counts.
bool evidence_has_lead(const StatsEntry *entry);

// By how many strengths the person outplayed the computer, going by that lead. A step is worth more
// among strong players, so it takes a guess at the person's `rating`.
double evidence_advantage(const StatsEntry *entry, double rating);
