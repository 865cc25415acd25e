"""The configurations of docs/server.md, in a real nginx."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import urllib.request

from browser import Browser
from case import ServerCase
from client import play_out
from desktop import Desktop
from player import record
from programs import PATIENCE, SOURCE, Program, Server, free_port, scratch, until

ONE, PATHS = re.findall("```nginx\n(.*?)```", (SOURCE / "docs/server.md").read_text(), re.DOTALL)
SEVERAL = re.sub(" *location / .*\n", lambda _: PATHS, ONE)


def make_certificate(folder, address):
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "group:prime256v1",
                    "-noenc", "-subj", f"/CN={address}", "-addext", f"subjectAltName=IP:{address}",
                    "-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"],
                   check=True, capture_output=True)


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Nginx(ServerCase):
    def start_nginx(self, site, servers, certified="127.0.0.1"):
        """Only the ports and the certificate's folder differ from the page."""
        self.folder = folder = scratch(self.addCleanup)
        port = free_port()
        make_certificate(folder, certified)
        changes = {"listen 443": f"listen 127.0.0.1:{port}", "/etc/ssl/checkers": str(folder),
                   **{f":{7121 + i}": f":{server.port}" for i, server in enumerate(servers)}}
        site = re.sub("|".join(changes), lambda found: changes[found[0]], site)
        temporary = "".join(f"{kind}_temp_path {folder}/{kind};"
                            for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        user = "user root;" if os.geteuid() == 0 else ""
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/pid; {user}"
            f"events {{}} http {{ access_log {folder}/access.log; {temporary} {site} }}")
        nginx = Program(self.addCleanup, [shutil.which("nginx") or "/usr/sbin/nginx", "-e",
                                          "stderr", "-c", folder / "nginx.conf"])
        until(lambda: listens(port), lambda: nginx.output)
        self.trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        self.url = f"https://127.0.0.1:{port}/"
        return nginx

    def connect(self, url=None):
        return super().connect(url or self.url, ssl=self.trust)

    def fetch(self, url):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}),
                                             urllib.request.HTTPSHandler(context=self.trust))
        with opener.open(url, timeout=PATIENCE) as answer:
            self.assertIn("default-src 'none'", answer.headers["Content-Security-Policy"])
            return answer.url

    def desktop(self, trusting=True):
        trust = {"SSL_CERT_FILE": str(self.folder / "fullchain.pem")} if trusting else {}
        return Desktop(self.addCleanup, **trust)

    def test_a_game_over_tls_leaves_no_secret_in_the_log(self):
        nginx = self.start_nginx(ONE, [self.server])
        self.fetch(self.url)
        self.open_table(record("human", "human", marbles=6))
        clients = self.seat("Mia", "Leo")
        self.assert_replays(play_out(clients))
        for client in clients:
            client.vanish()
        log = self.folder / "access.log"
        until(lambda: log.read_text().count("/ws") >= 2, "the connections in the log")
        self.assertNotRegex(log.read_text() + nginx.output, "[0-9a-f]{32}")

    def test_tables_are_spread_over_two_servers(self):
        servers = [self.server, Server(self.addCleanup)]
        self.start_nginx(SEVERAL, servers)
        homes = sorted({self.fetch(self.url) for _ in range(40)})
        self.assertEqual(homes, [self.url + "1/", self.url + "2/"])
        for self.url, server in zip(homes, servers):
            self.fetch(self.url + "main.js")
            self.open_table()
            self.assertEqual(len(list(server.folder.rglob("*.json"))), 1)
        [mia] = self.seat("Mia")
        window = self.desktop().start("--join", f"{self.url}#{self.table}")
        mia.play("8-17")
        window.move("115-104")
        self.assertEqual(mia.await_state(lambda state: state["ply"] == 2)["cells"][104], "1")

    def test_the_window_puts_its_table_on_the_server_and_a_phone_joins(self):
        self.start_nginx(SEVERAL, [self.server] * 2)
        window = self.desktop()
        window.store("tickets", on_server=True, server=self.url + "2/")
        window.store("settings", speed="off",
                     players=[{"control": "human"}, {"control": "human", "remote": True}])
        window.start().await_title("Chinese Checkers")
        window.xdotool("key", "ctrl+n")
        window.await_title("New game|With friends")
        window.xdotool("key", "Return")
        link = window.ticket()["link"]
        self.assertRegex(link, f"^{self.url}2/#[0-9a-f]{{32}}$")
        page = Browser(self.addCleanup, "--ignore-certificate-errors")
        page.sit(link, "Mia")
        window.move("8-17")
        page.move("115-104")
        window.await_title("Your move")
        self.assertEqual(page.faults(), [])

    def test_the_window_refuses_a_certificate_that_it_cannot_trust(self):
        for certified, trusting in ("127.0.0.1", False), ("127.0.0.2", True):
            with self.subTest(certified=certified, trusting=trusting):
                self.start_nginx(ONE, [self.server], certified)
                direct = super().connect(self.server.url)
                table, _ = direct.create(record("human", "human"))
                window = self.desktop(trusting).start("--join", f"{self.url}#{table}")
                until(lambda: "certificate" in window.program.output, "a refusal")
                self.assertEqual(direct.join(table, name="Mia").state["you"], 0)
