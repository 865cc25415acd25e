#include "host/visitor.h"

#include "store/json_write.h"

#include <stdlib.h>

const Rate MESSAGE_RATE = {.burst = 2000, .interval_ms = 10};
const Rate PHRASE_RATE = {.burst = 5, .interval_ms = 2000};

bool allowance_spend(Allowance *allowance, Rate rate, int64_t now) {
    const int64_t full_at = MAX(allowance->full_at, now) + rate.interval_ms;
    if (full_at - now > (int64_t)rate.burst * rate.interval_ms) {
        return false;
    }
    allowance->full_at = full_at;
    return true;
}

void allowance_refund(Allowance *allowance, Rate rate) {
    allowance->full_at -= rate.interval_ms;
}

cJSON *message_new(const char *type) {
    cJSON *message = json_new_object();
    json_put_string(message, "type", type);
    return message;
}

void visitor_send_text(const Visitor *visitor, const char *text) {
    if (!visitor->dismissed) {
        visitor->options->send(visitor->peer, text);
    }
}

void visitor_send(const Visitor *visitor, cJSON *message) {
    char *text = json_finish_line(message);
    visitor_send_text(visitor, text);
    free(text);
}

void visitor_refuse(const Visitor *visitor, Ask about, const Objection *objection) {
    cJSON *message = message_new("error");
    const Fault general = fault_in_general(objection->fault);
    json_put_string(message, "code", FAULT_CODES[general]);
    if (general != objection->fault) {
        json_put_string(message, "detail", FAULT_CODES[objection->fault]);
    }
    json_put_string(message, "cause", objection->cause.text);
    if (about != ASK_UNKNOWN) {
        json_put_string(message, "about", ASK_WORDS[about]);
    }
    visitor_send(visitor, message);
}

void visitor_dismiss(Visitor *visitor, Fault fault) {
    if (!visitor->dismissed) {
        Objection objection;
        objection_set(&objection, fault);
        visitor_refuse(visitor, ASK_UNKNOWN, &objection);
        visitor->dismissed = true;
        visitor->options->dismiss(visitor->peer);
    }
}
