#include "app/following.h"

#include "app/replacing.h"
#include "app/saving.h"
#include "app/visit_words.h"
#include "words/names.h"

#include <string.h>

// Only what a host has any say in is taken from its record. `known` is this table's game as we last
// had it, or NULL.
static Record record_seen_from_here(const App *app, News *news, const Record *known) {
    const Record *theirs = &news->record;
    Record record = {.game = theirs->game,
                     .started_ms = theirs->started_ms,
                     .used_undo = theirs->used_undo,
                     .retaken_moves = theirs->retaken_moves,
                     .stats_closed = theirs->uncounted,
                     .uncounted = theirs->uncounted};
    news->record.game = (Game){0};
    text_copy(record.id, sizeof record.id, theirs->id);
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        const Seat *given = &theirs->seats[player];
        Seat *seat = &record.seats[player];
        *seat = public_seat(given);
        if (seatset_has(news->view.yours, player)) {
            seat->profile = known ? known->seats[player].profile : seat->profile;
            if (!seat->profile.text[0] && news->view.yours == seatset_of(player)) {
                seat->profile = app->playing;
            }
        } else if (seat_is(seat, SEAT_PERSON)) {
            seat->occupant = REMOTE_PERSON;
        }
    }
    return record;
}

static Sentence name_of(const App *app, Player player) {
    return roster_name(record_roster(&app->game.record), player);
}

static void remark_on_seats(const App *app, Visit *visit, const TableView *before) {
    const TableView *now = &visit->view;
    const SeatSet sat_down = before->open & (SeatSet)~now->open & (SeatSet)~now->yours;
    const Player newcomer = seatset_first(sat_down);
    if (newcomer != NO_PLAYER && match_seat_is(&app->game, newcomer, SEAT_REMOTE)) {
        visit->remark = say(_("%s has sat down."), name_of(app, newcomer).text);
    }
    for (Player player = 0; player < match_position(&app->game)->players; player++) {
        if (now->stand_ins[player] != before->stand_ins[player] &&
            !seatset_has(now->open, player)) {
            const StandIn why = now->stand_ins[player];
            visit->remark =
                say(why == STAND_IN_NONE     ? _("%s is back.")
                    : why == STAND_IN_ABSENT ? _("The computer plays for %s.")
                                             : _("%s has resigned, and the computer plays on."),
                    name_of(app, player).text);
        }
    }
}

static bool is_our_turn(const App *app) {
    const Visit *visit = app->visit;
    return visit->has_view && !visit->view.waiting &&
           match_seat_is(&app->game, match_position(&app->game)->mover, SEAT_PERSON);
}

bool table_awaits_us(const App *app) {
    return is_our_turn(app) || visit_awaits_answer(app->visit);
}

static void follow_state(App *app, News *news) {
    Visit *visit = app->visit;
    const Record *on_board = &app->game.record;
    const bool was_ours = app->has_game && strcmp(on_board->id, visit->ticket.game) == 0;
    const bool was_our_turn = is_our_turn(app);
    const bool was_asked = visit_awaits_answer(visit);
    Record record = record_seen_from_here(app, news, was_ours ? on_board : NULL);
    const TableView before = visit->has_view ? visit->view : news->view;
    visit->view = news->view;
    visit->has_view = true;
    if (strcmp(visit->ticket.game, record.id) != 0) {
        // The ticket is saved first, so that no game is ever on the board without its own.
        text_copy(visit->ticket.former_game, sizeof visit->ticket.former_game,
                  was_ours ? on_board->id : "");
        text_copy(visit->ticket.game, sizeof visit->ticket.game, record.id);
        app_keep_ticket(app, &visit->ticket);
    }
    if (!app->has_game || strcmp(on_board->id, record.id) != 0) {
        app_take_up_game(app, record_copy(&record));
    }
    if (visit->ticket.former_game[0] && !app_is_unsaved(app, DATA_GAME)) {
        visit->ticket.former_game[0] = '\0';
        app_keep_ticket(app, &visit->ticket);
    }
    app->game.hosted = &visit->play;
    match_follow(&app->game, record);
    remark_on_seats(app, visit, &before);
    if (!table_awaits_us(app)) {
        visit->call_at = NEVER;
    } else if ((is_our_turn(app) && !was_our_turn) || (visit_awaits_answer(visit) && !was_asked)) {
        visit->call_at = app->game.lands_at;
    }
}

static Sentence remark_on(const App *app, const News *news) {
    if (news->kind == NEWS_ERROR) {
        return fault_text(news);
    }
    if (news->player >= match_position(&app->game)->players) {
        return (Sentence){""};
    }
    const Sentence name = name_of(app, news->player);
    if (news->kind == NEWS_SAID) {
        return say(_("%s: “%s”"), name.text, phrase_text(news->phrase));
    }
    if (seatset_has(app->visit->view.yours, news->player)) {
        return (Sentence){""};
    }
    return say(news->proposal == PROPOSAL_UNDO ? _("%s says no: the move stands.")
                                               : _("%s says no to a rematch."),
               name.text);
}

void follow_news(App *app, News *news) {
    if (news->kind == NEWS_STATE) {
        follow_state(app, news);
    } else {
        app->visit->remark = remark_on(app, news);
    }
    record_free(&news->record);
}

void follow_phase(App *app) {
    Visit *visit = app->visit;
    const bool there = visit->phase == VISIT_AT_TABLE;
    visit->play.can_move = there && !visit->view.waiting;
    visit->play.can_undo = there && visit->view.may_undo;
    visit->play.hints = visit->view.hints;
}
