import logging

from matchflip_app.hosting.log import ALIKE_IN_A_MINUTE, BriefLog
from tests.support.bare_server import BareServer
from tests.support.servers import wait_until
from tests.support.sockets import Tab


def test_the_log_names_no_token_and_no_player_who_left_in_mid_move():
    with BareServer() as server:
        with Tab(server.url) as leaver:
            leaver.act("open")
            leaver.act("peek")
        with Tab(server.url) as tab:
            tab.act("open")
            tab.send("no.such.event")
            # This Peek ends after the leaver's.
            tab.act("peek")
            tab.wait_for(lambda: tab.view["turnable"])
        wait_until(lambda: "no.such.event" in server.log)
        assert tab.token not in server.log
        assert "disconnected" not in server.log


def test_one_kind_of_line_is_rationed_by_the_minute_and_crowds_out_no_other(capsys):
    log = BriefLog()

    def write(text, line, second):
        log.handle(logging.makeLogRecord({"msg": text, "lineno": line, "created": second}))

    for _ in range(100):
        write("again", line=1, second=0)
    write("other", line=2, second=59)
    write("later", line=1, second=60)
    written = capsys.readouterr().err
    assert written.count("again") == ALIKE_IN_A_MINUTE
    assert [written.count(text) for text in ("left out", "other", "later")] == [1, 1, 1]
