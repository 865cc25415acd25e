// Links as people paste them, secrets, and which of a computer's addresses goes into a link.
#include "net/invitation.h"
#include "net/own_address.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#define ID "0123456789abcdef0123456789abcdef"

TEST(a_link_is_read_however_it_was_passed_on) {
    static const char *const FORMS[][2] = {
        {"http://192.168.1.20:7121/#" ID, "http://192.168.1.20:7121/#" ID},
        {"  <http://192.168.1.20:7121/#" ID ">.\r\n", "http://192.168.1.20:7121/#" ID},
        {"HTTP://den:7121#0123456789ABCDEF0123456789ABCDEF", "http://den:7121/#" ID},
        {"den:7121/#" ID, "http://den:7121/#" ID},
        {"example.org", "https://example.org/"},
        {"https://example.org:443/1/index.html#" ID, "https://example.org/1/#" ID},
        {"wss://example.org/1/ws", "https://example.org/1/"},
        {"http://[::1]:7121/?from=chat#" ID, "http://[::1]:7121/#" ID},
        {"https://bücher.example/#" ID, "https://xn--bcher-kva.example/#" ID},
        {"http://den/a b/", "http://den/a%20b/"},
        {"http://den:7121/#0123", "http://den:7121/"},
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        Invitation invitation;
        assert_true(invitation_read(FORMS[i][0], &invitation));
        assert_string_equal(invitation_link(&invitation).text, FORMS[i][1]);
    }
}

TEST(what_is_no_link_is_refused) {
    char *endless = test_repeat("http://den/", "a", 1000, "");
    const char *const TEXTS[] = {"",
                                 "ftp://den/",
                                 "http://den:0/",
                                 "http://den:65536/",
                                 "http:///",
                                 "http://mia:secret@den/",

                                 "http://den\r\nCookie: 1/",
                                 endless};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Invitation invitation;
        if (invitation_read(TEXTS[i], &invitation)) {
            fail_msg("\"%s\" is taken for %s", TEXTS[i], invitation_link(&invitation).text);
        }
    }
    free(endless);
}

TEST(every_bit_of_a_secret_varies) {
    unsigned seen_set[SECRET_DIGITS] = {0};
    unsigned seen_clear[SECRET_DIGITS] = {0};
    for (int i = 0; i < 100; i++) {
        const Secret secret = secret_make();
        assert_true(secret_matches(secret, secret_read(secret.text)));
        assert_null(strstr(secret_digest(secret).text, secret.text));
        for (int place = 0; place < SECRET_DIGITS; place++) {
            const unsigned digit = strtoul((char[]){secret.text[place], 0}, NULL, 16);
            seen_set[place] |= digit;
            seen_clear[place] |= ~digit & 15;
        }
    }
    for (int place = 0; place < SECRET_DIGITS; place++) {
        assert_int_equal(seen_set[place] & seen_clear[place], 15);
    }
    assert_false(secret_matches((Secret){""}, (Secret){""}));
}

TEST(the_households_network_is_preferred_to_containers_and_tunnels) {
    const int wireless = own_address_merit("wlan0", 0xC0A80114);
    assert_true(wireless > own_address_merit("docker0", 0xAC110001));
    assert_true(wireless > own_address_merit("virbr0", 0xC0A87A01));
    assert_true(wireless > own_address_merit("tun0", 0x0A080002));
    assert_true(wireless > own_address_merit("eth0", 0xA9FE0101));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_is_read_however_it_was_passed_on),
        cmocka_unit_test(what_is_no_link_is_refused),
        cmocka_unit_test(every_bit_of_a_secret_varies),
        cmocka_unit_test(the_households_network_is_preferred_to_containers_and_tunnels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
