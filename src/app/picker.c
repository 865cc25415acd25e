#include "app/picker.h"

#include "game/movegen.h"

static HoleSet swaps_of_held_marble(const Picker *picker, const Position *position) {
    if (picker->path.length != 1) {
        return (HoleSet){{0}};
    }
    return holeset_common(movegen_targets(position, picker->path.holes[0]), position->occupied);
}

// A hole where the move cannot end is offered only if the marble can go on from there.
static HoleSet next_legs(const Picker *picker, const Position *position) {
    HoleSet next = path_next_holes(position, &picker->path);
    FOR_EACH_HOLE (hole, holeset_minus(next, movegen_targets(position, picker->path.holes[0]))) {
        Path longer = picker->path;
        longer.holes[longer.length++] = hole;
        if (holeset_is_empty(path_next_holes(position, &longer))) {
            holeset_remove(&next, hole);
        }
    }
    return next;
}

HoleSet picker_targets(const Picker *picker, const Position *position, MoveHelp help) {
    if (!picker_holds_marble(picker)) {
        return (HoleSet){{0}};
    }
    if (help == MOVE_HELP_HOP_BY_HOP) {
        return holeset_union(next_legs(picker, position), swaps_of_held_marble(picker, position));
    }
    return movegen_targets(position, picker->path.holes[0]);
}

static PickResult complete(Picker *picker, const Position *position, Path written, Error *error) {
    return path_check(position, &written, &picker->path, error) ? PICK_MOVE : PICK_REFUSED;
}

PickResult picker_finish(Picker *picker, const Position *position, Error *error) {
    return complete(picker, position, picker->path, error);
}

static PickResult extend(Picker *picker, const Position *position, Hole hole, Error *error) {
    Path *path = &picker->path;
    if (holeset_has(swaps_of_held_marble(picker, position), hole)) {
        return complete(picker, position, path_of_ends((Move){path->holes[0], hole}), error);
    }
    if (!position->rules.long_hops && board_steps_between(path_end(path), hole) > 2) {
        error_set(error, "That is too far: click one step or hop at a time.");
        return PICK_REFUSED;
    }
    if (!path_check_leg(position, path, hole, error)) {
        return PICK_REFUSED;
    }
    const bool is_step = holeset_has(NEIGHBOURS[path_end(path)], hole);
    if (is_step && position_die(position) <= 1) {
        // A lone step cannot go on, so it needs no second click.
        return complete(picker, position, path_of_ends((Move){path->holes[0], hole}), error);
    }
    path->holes[path->length++] = hole;
    return PICK_EXTENDED;
}

PickResult picker_choose(Picker *picker, const Position *position, MoveHelp help, Hole hole,
                         Error *error) {
    Path *path = &picker->path;
    if (path->length > 1 && hole == path_end(path)) {
        return picker_finish(picker, position, error);
    }
    if (picker_holds_marble(picker) && hole == path->holes[0]) {
        path->length = 0;
        return PICK_PUT_DOWN;
    }
    const Player owner = position_owner(position, hole);
    if (owner == position->mover) {
        *path = (Path){1, {hole}};
        return PICK_LIFTED;
    }
    if (!picker_holds_marble(picker)) {
        error_set(error, owner == NO_PLAYER ? "Pick one of your marbles first."
                                            : "That marble is another player's.");
        return PICK_REFUSED;
    }
    if (help == MOVE_HELP_HOP_BY_HOP) {
        return extend(picker, position, hole, error);
    }
    return complete(picker, position, path_of_ends((Move){path->holes[0], hole}), error);
}

void picker_back(Picker *picker) {
    if (picker_holds_marble(picker)) {
        picker->path.length--;
    }
}
