#include "net/invitation.h"

#include "base/text.h"

#include <glib.h>
#include <string.h>

enum { HTTP_PORT = 80, HTTPS_PORT = 443 };

bool port_read(const char *text, int *port) {
    uint64_t number = 0;
    const bool read = text_to_u64(text, &number) && number <= MAX_PORT;
    *port = read ? (int)number : *port;
    return read;
}

static int usual_port(bool secure) {
    return secure ? HTTPS_PORT : HTTP_PORT;
}

// The folder that the page and its socket are in.
static bool read_path(const char *path, Invitation *invitation) {
    const char *slash = strrchr(path, '/');
    const char *last = slash ? slash + 1 : path;
    const bool is_file = strcmp(last, "ws") == 0 || strcmp(last, "index.html") == 0;
    const int length = (int)(is_file ? (size_t)(last - path) : strlen(path));
    return text_format(invitation->path, sizeof invitation->path, "%.*s%s", length, path,
                       length > 0 && path[length - 1] == '/' ? "" : "/");
}

// These go into a request's header.
static bool is_plain(const char *text) {
    while (g_ascii_isgraph(*text)) {
        text++;
    }
    return *text == '\0';
}

static bool read_uri(GUri *uri, bool has_scheme, Invitation *invitation) {
    static const char *const SCHEMES[] = {"http", "ws", "https", "wss"};
    const int scheme = text_find(g_uri_get_scheme(uri), SCHEMES, COUNT_OF(SCHEMES));
    const int port = g_uri_get_port(uri);
    const char *host = g_uri_get_host(uri);
    const char *fragment = g_uri_get_fragment(uri);
    if (scheme < 0 || port == 0 || !host || !host[0] || g_uri_get_userinfo(uri)) {
        return false;
    }
    invitation->secure = has_scheme ? scheme >= 2 : port < 0;
    invitation->port = port < 0 ? usual_port(invitation->secure) : port;
    invitation->table = secret_read(fragment ? fragment : "");
    g_autofree char *ascii = g_hostname_to_ascii(host);
    return ascii && text_copy(invitation->host.text, sizeof invitation->host.text, ascii) &&
           read_path(g_uri_get_path(uri), invitation) && is_plain(ascii) &&
           is_plain(invitation->path);
}

bool invitation_read(const char *text, Invitation *invitation) {
    // A message puts brackets or quotes round a link, and a full stop after it.
    Link bare;
    text = text_skip_spaces(text);
    if (!text_copy(bare.text, sizeof bare.text, text + strspn(text, "<(\"'"))) {
        return false;
    }
    text_trim(bare.text);
    for (size_t end = strlen(bare.text); end > 0 && strchr(">)\"'.,!", bare.text[end - 1]);) {
        bare.text[--end] = '\0';
    }
    const bool has_scheme = strstr(bare.text, "://") != NULL;
    g_autofree char *whole = g_strconcat(has_scheme ? "" : "http://", bare.text, NULL);
    g_autoptr(GUri) uri = g_uri_parse(whole, G_URI_FLAGS_ENCODED, NULL);
    Invitation read = {0};
    if (!uri || !read_uri(uri, has_scheme, &read)) {
        return false;
    }
    *invitation = read;
    return true;
}

Link invitation_authority(const Invitation *invitation) {
    Link link;
    const char *host = invitation->host.text;
    text_format(link.text, sizeof link.text, strchr(host, ':') ? "[%s]" : "%s", host);
    if (invitation->port != usual_port(invitation->secure)) {
        text_append(link.text, sizeof link.text, ":%d", invitation->port);
    }
    return link;
}

Link invitation_link(const Invitation *invitation) {
    Link link;
    text_format(link.text, sizeof link.text, "%s://%s%s%s%s", invitation->secure ? "https" : "http",
                invitation_authority(invitation).text, invitation->path,
                secret_exists(invitation->table) ? "#" : "", invitation->table.text);
    return link;
}

bool invitation_is_loopback(const Invitation *invitation) {
    const char *host = invitation->host.text;
    return text_is(host, "localhost") || text_is(host, "::1") ||
           (g_hostname_is_ip_address(host) && g_str_has_prefix(host, "127."));
}
