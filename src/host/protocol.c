#include "host/protocol.h"

#include "base/text.h"

#define FAULT_AS_CODE(id, code, cause) code,
#define FAULT_AS_CAUSE(id, code, cause) cause,

const char *const FAULT_CODES[FAULT_COUNT] = {FAULTS(FAULT_AS_CODE)};
const char *const PHRASE_WORDS[PHRASE_COUNT] = {"hello",    "good_luck", "nice_move", "oops",
                                                "thinking", "back_soon", "thanks",    "good_game"};
const char *const PROPOSAL_WORDS[PROPOSAL_KIND_COUNT] = {"none", "undo", "rematch"};
const char *const STAND_IN_WORDS[STAND_IN_COUNT] = {"none", "absent", "resigned"};

Fault fault_in_general(Fault fault) {
    return fault == FAULT_NOT_HOSTED ? FAULT_NO_TABLE
           : fault == FAULT_CLOSED   ? FAULT_REMOVED
                                     : fault;
}

bool objection_set(Objection *objection, Fault fault) {
    static const char *const CAUSES[FAULT_COUNT] = {FAULTS(FAULT_AS_CAUSE)};
    return objection_explain(objection, fault, "%s", CAUSES[fault]);
}

bool objection_explain(Objection *objection, Fault fault, const char *format, ...) {
    if (objection) {
        va_list arguments;
        va_start(arguments, format);
        objection->fault = fault;
        text_vformat(objection->cause.text, sizeof objection->cause.text, format, arguments);
        va_end(arguments);
    }
    return false;
}
