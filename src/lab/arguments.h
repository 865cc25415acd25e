// The command line of the lab.
#pragma once

#include "lab/ladder_fit.h"
#include "lab/pairing.h"
#include "lab/tournament.h"
#include "lab/trainer.h"

void arguments_print_usage(FILE *out);

// Each reads the words that follow its command's name.
bool arguments_for_match(int count, char *const words[], Tournament *tournament, Error *error);
bool arguments_for_pairing(int count, char *const words[], Pairing *pairing, Error *error);
// These two take the name too, since only options follow it.
bool arguments_for_evenness(int count, char *const words[], LadderPlan *plan, Error *error);
bool arguments_for_ladder(int count, char *const words[], LadderPlan *plan, Error *error);
bool arguments_for_training(int count, char *const words[], TrainingPlan *plan, Error *error);
