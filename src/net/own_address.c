#include "net/own_address.h"

#include "base/text.h"

#include <arpa/inet.h>
#include <glib.h>
#include <ifaddrs.h>
#include <net/if.h>

bool address_is_every_interface(const char *number) {
    return text_is(number, "0.0.0.0") || text_is(number, "::");
}

int own_address_merit(const char *interface, uint32_t address) {
    // Containers, virtual machines and tunnels have private addresses too.
    static const char *const VIRTUAL[] = {"docker", "br-", "veth",   "virbr", "vbox",
                                          "vmnet",  "lxc", "lxd",    "tun",   "tap",
                                          "wg",     "cni", "podman", "zt",    "tailscale"};
    if (address >> 16 == (169 << 8 | 254)) {
        return 1; // what an interface gives itself when no router answers
    }
    for (int i = 0; i < COUNT_OF(VIRTUAL); i++) {
        if (g_str_has_prefix(interface, VIRTUAL[i])) {
            return 2;
        }
    }
    return address >> 16 == (192 << 8 | 168) ? 4 : 3;
}

HostName own_address(void) {
    HostName best = {"127.0.0.1"};
    int best_merit = 0;
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) {
        return best;
    }
    for (const struct ifaddrs *at = interfaces; at; at = at->ifa_next) {
        if (!at->ifa_addr || at->ifa_addr->sa_family != AF_INET ||
            (at->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) {
            continue;
        }
        const struct in_addr address = ((const struct sockaddr_in *)at->ifa_addr)->sin_addr;
        const int merit = own_address_merit(at->ifa_name, ntohl(address.s_addr));
        if (merit > best_merit) {
            best_merit = merit;
            inet_ntop(AF_INET, &address, best.text, sizeof best.text);
        }
    }
    freeifaddrs(interfaces);
    return best;
}
